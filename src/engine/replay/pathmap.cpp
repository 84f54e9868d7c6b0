#include "pathmap.h"

#include "projectfiles.h"

#include "engine/base/files.h"
#include "engine/base/json.h"
#include "engine/base/limits.h"
#include "engine/base/userfolders.h"

#include <QDir>
#include <QJsonDocument>
#include <QJsonObject>

namespace cairn {
namespace {

constexpr int correctionsVersion = 1;

QString correctionsFile(const QString &projectRoot)
{
    return userfolders::projectData(projectRoot) + "/paths.json";
}

/// Each root's project folder, or null if it is not the project.
Result<QJsonObject> readCorrections(const QString &projectRoot)
{
    const QString path = correctionsFile(projectRoot);
    const Result<QByteArray> bytes = readFile(path, limits::MiB);
    if (!bytes)
        return bytes.error().code == ErrorCode::NotFound ? Result<QJsonObject>(QJsonObject())
                                                         : bytes.error();
    const QJsonDocument document = parseJson(*bytes);
    if (document["version"].toInt() > correctionsVersion)
        return Error{ErrorCode::Unsupported,
                     Tr::tr("a newer Cairn wrote %1").arg(QDir::toNativeSeparators(path))};
    if (!document["roots"].isObject())
        return Error{ErrorCode::Invalid,
                     Tr::tr("%1 is not a JSON object with \"roots\"; mend or delete it")
                         .arg(QDir::toNativeSeparators(path))};
    return document["roots"].toObject();
}

Result<void> writeCorrections(const QString &projectRoot, const QJsonObject &corrections)
{
    CAIRN_TRY(makePrivateFolder(userfolders::projectData(projectRoot)));
    const QJsonObject record{{"version", correctionsVersion}, {"roots", corrections}};
    return writeFile(correctionsFile(projectRoot), QJsonDocument(record).toJson());
}

/// As an import spells it: forward slashes, a capital drive letter, and no slash at the end.
QString spellingOfRoot(const QString &typed)
{
    QString root = typed.trimmed().replace('\\', '/');
    while (root.endsWith('/'))
        root.chop(1);
    return root.mid(1, 1) == u":" ? root.first(1).toUpper() + root.sliced(1) : root;
}

} // namespace

const char *nameOf(RecordedRoot::Basis basis)
{
    return std::array{"content", "location", "correction"}.at(size_t(basis));
}

void PathMap::add(const RecordedRoot &root)
{
    RecordedRoot &known = m_roots[root.root];
    const qint64 seen = known.linesSeen + root.linesSeen;
    const qint64 found = known.linesFound + root.linesFound;
    if (root.basis >= known.basis)
        known = root;
    known.linesSeen = seen;
    known.linesFound = found;
    if (known.basis == RecordedRoot::Basis::Content)
        known.isProject = seen > 0 && 2 * found >= seen;
}

QString PathMap::projectPath(const QString &recorded) const
{
    for (qsizetype end = recorded.size(); end > 0;) {
        end = recorded.lastIndexOf('/', end - 1);
        const auto root = end < 0 ? m_roots.cend() : m_roots.constFind(recorded.first(end));
        if (root == m_roots.cend()
            || (!root->isProject && root->basis != RecordedRoot::Basis::Correction))
            continue;
        const QString path =
            (root->folder.isEmpty() ? QString() : root->folder + '/') + recorded.sliced(end + 1);
        return root->isProject && staysInside(path) ? path : QString();
    }
    return staysInside(recorded) ? recorded : QString();
}

bool PathMap::isCorrected(const QString &recorded) const
{
    return std::ranges::any_of(m_roots, [&recorded](const RecordedRoot &root) {
        return root.basis == RecordedRoot::Basis::Correction
               && recorded.startsWith(root.root + '/');
    });
}

QString PathMap::projectPathUnder(const QString &root, const QString &recorded) const
{
    PathMap assumed = *this;
    if (!root.isEmpty() && !isCorrected(recorded))
        assumed.add({root, RecordedRoot::Basis::Location, true});
    return assumed.projectPath(recorded);
}

Result<QList<RecordedRoot>> pathCorrections(const QString &projectRoot)
{
    CAIRN_ASSIGN(const QJsonObject corrections, readCorrections(projectRoot));
    QList<RecordedRoot> roots;
    for (auto entry = corrections.begin(); entry != corrections.end(); ++entry)
        roots +=
            {entry.key(), RecordedRoot::Basis::Correction, entry->isString(), entry->toString()};
    return roots;
}

Result<void> correctPath(const QString &projectRoot, const QString &root,
                         const std::optional<QString> &folder)
{
    if (root.trimmed().isEmpty())
        return Error{ErrorCode::Invalid, Tr::tr("the recorded folder is empty")};
    QString inside = QDir::cleanPath(folder.value_or(QString()).replace('\\', '/'));
    if (inside == u".")
        inside.clear();
    if (!inside.isEmpty() && !staysInside(inside))
        return Error{ErrorCode::Unsafe, Tr::tr("%1 is outside the project").arg(*folder)};
    CAIRN_ASSIGN(QJsonObject corrections, readCorrections(projectRoot));
    corrections[spellingOfRoot(root)] = folder ? QJsonValue(inside) : QJsonValue();
    return writeCorrections(projectRoot, corrections);
}

Result<void> removePathCorrection(const QString &projectRoot, const QString &root)
{
    CAIRN_ASSIGN(QJsonObject corrections, readCorrections(projectRoot));
    if (corrections.take(spellingOfRoot(root)).isUndefined())
        return Error{ErrorCode::NotFound, Tr::tr("there is no correction for %1").arg(root)};
    return writeCorrections(projectRoot, corrections);
}

} // namespace cairn
