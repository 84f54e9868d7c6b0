#include "splitkeys.h"

#include "engine/select/sourcereader.h"

#include <algorithm>

namespace cairn::handoff {
namespace {

using KeyLines = std::pair<int, int>;

/// The first and last lines of each key that takes several.
QList<KeyLines> longKeysIn(const QByteArray &bytes, const secrets::Allowed &allowed)
{
    QList<KeyLines> keys;
    for (const secrets::Finding &finding : secrets::scan(bytes, allowed)) {
        if (const int more = int(bytes.mid(finding.offset, finding.length).count('\n'));
            more > 0 && finding.mustNotLeave())
            keys.append({finding.line, finding.line + more});
    }
    return keys;
}

} // namespace

QStringList dropSplitKeys(QList<select::Item> &items, const select::Index &index,
                          const secrets::Allowed &allowed)
{
    select::SourceReader reader(index.projectRoot(), index.isWorkingTree());
    QHash<QString, QList<KeyLines>> keys;
    QStringList paths;
    items.removeIf([&](const select::Item &item) {
        if (item.isWholeFile)
            return false;
        if (!keys.contains(item.path)) {
            const GitId &blob = index.files().at(index.find(item.path)).blob;
            keys.insert(item.path,
                        longKeysIn(reader.read(item.path, blob).value_or(QByteArray()), allowed));
        }
        const bool splitsOne = std::ranges::any_of(keys[item.path], [&item](const KeyLines &key) {
            return key.first <= item.lastLine && key.second >= item.firstLine
                   && (key.first < item.firstLine || key.second > item.lastLine);
        });
        if (splitsOne && !paths.contains(item.path))
            paths += item.path;
        return splitsOne;
    });
    return paths;
}

} // namespace cairn::handoff
