#include "source.h"

#include "directorysource.h"
#include "gitsource.h"

#include "engine/base/text.h"
#include "engine/library/librarylimits.h"

#include <QJsonArray>

#include <array>

namespace cairn::library {

QString Skipped::description() const
{
    switch (reason) {
    case Skip::Hidden:
        return Tr::tr("its name starts with a dot");
    case Skip::Ignored:
        return Tr::tr("ignored by %1").arg(singleLine(detail));
    case Skip::Link:
        return Tr::tr("links are not followed");
    case Skip::Special:
        return Tr::tr("not a regular file");
    case Skip::BadName:
        return Tr::tr("the library cannot hold its name");
    case Skip::TooLarge:
        return Tr::tr("larger than %1 MB").arg(limits::libraryFileBytes / 1'000'000);
    case Skip::NotText:
        return Tr::tr("not UTF-8 text");
    case Skip::Secret:
        return Tr::tr("line %1 holds a secret: %2")
            .arg(QString::number(findings.value(0).line), findings.value(0).description());
    case Skip::Unreadable:
        break;
    }
    return singleLine(detail, limits::libraryPathBytes);
}

QJsonObject Skipped::toJson() const
{
    static constexpr std::array names{"hidden",    "ignored",  "link",   "special",   "bad_name",
                                      "too_large", "not_text", "secret", "unreadable"};
    QJsonArray found;
    for (const secrets::Finding &finding : findings)
        found += finding.toJson();
    return {{"path", path},
            {"reason", names.at(size_t(reason))},
            {"detail", detail},
            {"findings", found}};
}

Result<std::unique_ptr<Source>> openSource(const TrackedFolder &folder, const QString &root)
{
    if (folder.kind == "directory")
        return std::unique_ptr<Source>(std::make_unique<DirectorySource>(folder, root));
    if (folder.kind == GitChoice::kind)
        return std::unique_ptr<Source>(std::make_unique<GitSource>(folder, root));
    return Error{ErrorCode::Unsupported,
                 Tr::tr("this version of Cairn cannot read a source of the kind \"%1\"")
                     .arg(singleLine(folder.kind))};
}

} // namespace cairn::library
