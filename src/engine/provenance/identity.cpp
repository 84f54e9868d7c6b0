#include "identity.h"

#include "trust.h"

#include "engine/base/files.h"
#include "engine/base/limits.h"
#include "engine/base/platform.h"
#include "engine/base/text.h"
#include "engine/base/tr.h"
#include "engine/base/userfolders.h"

#include <QDir>
#include <QTemporaryFile>

namespace cairn {
namespace {

const QByteArray privateKeyLabel = "PRIVATE KEY";

Error identityExists()
{
    return {ErrorCode::AlreadyExists,
            Tr::tr("you already have a signing key, in %1; --replace retires it and makes another")
                .arg(QDir::toNativeSeparators(identityFile()))};
}

Result<Identity> identityIn(const QByteArray &text)
{
    CAIRN_ASSIGN(const QList<NamedPem> blocks, NamedPem::readAll(text));
    CAIRN_ASSIGN(const PrivateKey key, PrivateKey::fromDer(blocks.value(0).der));
    return Identity{blocks.first().name, key};
}

Result<void> retireIdentity()
{
    QString retired;
    for (int number = 1; retired.isEmpty() || QFileInfo::exists(retired); ++number)
        retired = QFileInfo(identityFile()).dir().filePath(QString("retired-%1.pem").arg(number));
    if (QFile file(identityFile()); !file.rename(retired))
        return writeError(retired, file.errorString());
    return {};
}

} // namespace

QString identityFile()
{
    return userfolders::data() + "/identity/key.pem";
}

Result<Identity> loadIdentity()
{
    const QString path = identityFile();
    if (!QFileInfo::exists(path))
        return Error{ErrorCode::NotFound,
                     Tr::tr("you have no signing key yet (run 'cairn identity create NAME')")};
    if (platform::isOpenToOthers(path)) {
        return Error{
            ErrorCode::Unsafe,
            Tr::tr("other users can read or change your signing key; make %1 private (chmod 600)")
                .arg(QDir::toNativeSeparators(path))};
    }
    CAIRN_ASSIGN(const QByteArray text, readFile(path, limits::keyFileBytes));
    Result<Identity> identity = identityIn(text);
    if (!identity)
        return Error{ErrorCode::Damaged, readError(path, identity.error().message).message};
    return identity;
}

Result<Identity> createIdentity(const QString &name, ExistingIdentity existing)
{
    const QString path = identityFile();
    const bool hasOne = QFileInfo::exists(path);
    if (hasOne && existing == ExistingIdentity::Refuse)
        return identityExists();
    if (name.trimmed().isEmpty())
        return Error{ErrorCode::Invalid, Tr::tr("a signing key needs a name")};
    CAIRN_ASSIGN(const PrivateKey key, PrivateKey::generate());
    const Identity identity{singleLine(name), key};

    // A temporary file is the owner's alone from its first byte, and renaming it replaces nothing.
    const QString folder = QFileInfo(path).absolutePath();
    CAIRN_TRY(makePrivateFolder(folder));
    QTemporaryFile file(folder + "/new-XXXXXX");
    const QByteArray text = NamedPem{identity.name, privateKeyLabel, key.der()}.text();
    if (!file.open() || file.write(text) != text.size() || !file.flush())
        return writeError(path, file.errorString());
    CAIRN_TRY(platform::syncToDisk({file.fileName()}));
    CAIRN_TRY(TrustList::add(TrustList::usersFile(), {identity.signer()}));
    if (hasOne)
        CAIRN_TRY(retireIdentity());
    if (!file.rename(path))
        return QFileInfo::exists(path) ? identityExists() : writeError(path, file.errorString());
    file.setAutoRemove(false);
    CAIRN_TRY(platform::syncToDisk({folder}));
    return identity;
}

} // namespace cairn
