#include "choices.h"

#include "userrecords.h"

#include "engine/base/files.h"
#include "engine/base/tr.h"

#include <QDir>
#include <QJsonArray>
#include <QLockFile>
#include <QVariant>

namespace cairn::handoff {
namespace {

const QString choicesRecord = QStringLiteral("choices.json");
constexpr std::pair<Choice, const char *> choiceKeys[] = {{Choice::Pinned, "pinned"},
                                                          {Choice::Excluded, "excluded"}};

} // namespace

Result<Choices> Choices::load(const QString &projectRoot)
{
    CAIRN_ASSIGN(const QJsonObject record, readRecord(projectRoot, choicesRecord));
    Choices choices;
    for (const auto &[choice, key] : choiceKeys) {
        for (const QString &path : record[key].toVariant().toStringList())
            choices.m_chosen.insert(path, choice);
    }
    return choices;
}

Result<void> Choices::set(const QString &projectRoot, const QString &path, Choice choice)
{
    constexpr int patienceMs = 5'000;
    const QString clean = QDir::cleanPath(path);
    if (clean.isEmpty() || clean == u"." || clean.section('/', 0, 0) == u".."
        || QDir::isAbsolutePath(clean))
        return Error{ErrorCode::Unsafe,
                     Tr::tr("%1 is not a file or folder inside the project").arg(path)};

    CAIRN_TRY(makePrivateFolder(recordPath(projectRoot, {})));
    QLockFile lock(recordPath(projectRoot, choicesRecord + ".lock"));
    if (!lock.tryLock(patienceMs))
        return Error{ErrorCode::Busy,
                     Tr::tr("the list of pinned and excluded files cannot be locked")};
    CAIRN_ASSIGN(Choices choices, load(projectRoot));
    choices.m_chosen.insert(clean, choice);
    QJsonObject record;
    for (const auto &[each, key] : choiceKeys)
        record[key] = QJsonArray::fromStringList(choices.paths(each));
    return writeRecord(projectRoot, choicesRecord, record);
}

Choice Choices::covering(const QString &path) const
{
    for (QString place = path; !place.isEmpty() && !m_chosen.isEmpty();
         place.truncate(place.lastIndexOf('/'))) {
        if (const Choice choice = at(place); choice != Choice::None)
            return choice;
    }
    return Choice::None;
}

} // namespace cairn::handoff
