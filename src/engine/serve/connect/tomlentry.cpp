#include "entries.h"

#include "engine/base/jsonwriter.h"
#include "engine/base/tr.h"

#include <QRegularExpression>

#include <toml++/toml.h>

namespace cairn::serve {
namespace {

Result<toml::table> parseToml(const QByteArray &text)
{
    try {
        return toml::parse(std::string_view(text.data(), size_t(text.size())));
    } catch (const toml::parse_error &error) {
        return Error{ErrorCode::Invalid, Tr::tr("line %1: %2")
                                             .arg(QString::number(error.source().begin.line),
                                                  QString::fromUtf8(error.what()))};
    }
}

/// Removes our entry from `settings`, and returns it.
toml::table takeTomlEntry(toml::table &settings, const ServerEntry &entry)
{
    const std::string topKey = entry.topKey.toStdString();
    const std::string name = entry.name.toStdString();
    toml::table taken;
    if (toml::table *servers = settings[topKey].as_table()) {
        if (const toml::table *ours = (*servers)[name].as_table())
            taken = *ours;
        servers->erase(name);
        if (servers->empty())
            settings.erase(topKey);
    }
    return taken;
}

/// Without the tables that are our entry or part of it. Comments that end one belong to the next.
QByteArray withoutTomlEntry(const QByteArray &text, const ServerEntry &entry)
{
    const QRegularExpression ourHeader(
        QString(R"(\A\x{FEFF}?\[\s*%1\s*\.\s*(["']?)%2\1\s*[.\]])").arg(entry.topKey, entry.name));
    QByteArrayList kept;
    QByteArrayList trailing;
    bool isOurs = false;
    for (const QByteArray &line : text.split('\n')) {
        const QString bare = QString::fromUtf8(line).trimmed();
        if (bare.startsWith('[')) {
            isOurs = bare.contains(ourHeader);
            if (isOurs && !kept.isEmpty() && kept.last().trimmed().isEmpty())
                kept.removeLast();
        }
        if (!isOurs)
            kept += std::exchange(trailing, {}) << line;
        else if (bare.isEmpty() || bare.startsWith('#'))
            trailing += line;
        else
            trailing.clear();
    }
    return (kept + trailing).join('\n');
}

QByteArray tomlTableOf(const ServerEntry &entry)
{
    QByteArray table = QString("[%1.%2]\n").arg(entry.topKey, entry.name).toUtf8();
    // JSON's strings and lists of strings are valid TOML.
    for (auto member = entry.value->begin(); member != entry.value->end(); ++member)
        table += member.key().toUtf8() + " = " + canonicalJson(member.value()) + '\n';
    return table;
}

} // namespace

Result<QByteArray> withTomlEntry(const QByteArray &text, const ServerEntry &entry)
{
    CAIRN_ASSIGN(toml::table before, parseToml(text));
    QByteArray edited = withoutTomlEntry(text, entry);
    if (entry.value) {
        const QByteArray gap = edited.trimmed().isEmpty() ? ""
                               : edited.endsWith('\n')    ? "\n"
                                                          : "\n\n";
        edited += QByteArray(gap + tomlTableOf(entry))
                      .replace('\n', text.contains("\r\n") ? "\r\n" : "\n");
    }

    // The edit went by lines, so the parser is asked whether it changed our entry and nothing else.
    Result<toml::table> after = parseToml(edited);
    const toml::table oldEntry = takeTomlEntry(before, entry);
    const toml::table newEntry = after ? takeTomlEntry(*after, entry) : toml::table();
    if (!after || *after != before || newEntry.empty() == entry.value.has_value())
        return Error{ErrorCode::Invalid,
                     Tr::tr("its servers are not each in a table of their own")};
    return newEntry == oldEntry ? text : edited;
}

} // namespace cairn::serve
