// cairn-keychain get|set|delete ENTRY. The secret passes through the standard streams.

#include "engine/llm/keychain.h"

#include <QCoreApplication>
#include <QFile>

#include <qt6keychain/keychain.h>

namespace {

int exitCodeOf(QKeychain::Job &job, const QString &entry)
{
    job.setAutoDelete(false);
    job.setKey(entry);
    QObject::connect(&job, &QKeychain::Job::finished, &QCoreApplication::quit);
    job.start();
    QCoreApplication::exec();
    if (job.error() == QKeychain::EntryNotFound)
        return cairn::llm::keychain::notFoundExit;
    return job.error() == QKeychain::NoError ? 0 : 1;
}

} // namespace

int main(int argc, char **argv)
{
    const QCoreApplication application(argc, argv);
    const QString service = "Cairn";
    const QString verb = QCoreApplication::arguments().value(1);
    const QString entry = QCoreApplication::arguments().value(2);
    QFile stream;
    if (verb == u"get" && stream.open(stdout, QIODevice::WriteOnly)) {
        QKeychain::ReadPasswordJob job(service);
        const int code = exitCodeOf(job, entry);
        stream.write(job.textData().toUtf8());
        return code;
    }
    if (verb == u"set" && stream.open(stdin, QIODevice::ReadOnly)) {
        QKeychain::WritePasswordJob job(service);
        job.setTextData(QString::fromUtf8(stream.readAll()));
        return exitCodeOf(job, entry);
    }
    if (verb == u"delete") {
        QKeychain::DeletePasswordJob job(service);
        return exitCodeOf(job, entry);
    }
    return 2;
}
