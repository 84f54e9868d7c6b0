#include "sampleproject.h"

#include <QRandomGenerator>

namespace cairn::testing {

SampleProject::SampleProject(Git kind)
{
    if (kind == WithGit)
        git({"init", "-b", "trunk"});
}

void SampleProject::write(const QString &path, const QByteArray &text)
{
    QFile file(plant(m_folder.filePath(path), text));
    if (file.open(QIODevice::ReadWrite))
        file.setFileTime(QDateTime::fromSecsSinceEpoch(1'700'000'000 + ++m_writes),
                         QFile::FileModificationTime);
}

void SampleProject::writeFiller(int files, int functions)
{
    for (int i = 0; i < files; ++i)
        write(QString("misc/part%1/unit%2.py").arg(i / 20).arg(i),
              fillerFunctions(functions, i + 1));
}

QString SampleProject::git(const QStringList &arguments) const
{
    QProcess process;
    process.setWorkingDirectory(root());
    process.start("git", QStringList{"-c", "user.name=Test", "-c", "user.email=test@example.org"}
                             + arguments);
    const Finished finished = Program::finish(process);
    if (finished.exitCode != 0)
        qFatal("git: %s", finished.err.constData());
    return QString::fromUtf8(finished.out).trimmed();
}

void SampleProject::commit(const QString &subject) const
{
    git({"add", "-A"});
    git({"commit", "--allow-empty", "-m", subject});
}

select::Index::Shared SampleProject::index(const select::Index::Shared &earlier) const
{
    const Result<select::Index::Shared> made = select::Index::ofWorkingTree(root(), earlier);
    if (!made)
        qFatal("%s", qPrintable(made.error().message));
    return *made;
}

select::Selection SampleProject::choose(const select::Request &request) const
{
    const Result<select::Selection> chosen = select::choose(*index(), request);
    if (!chosen)
        qFatal("%s", qPrintable(chosen.error().message));
    return *chosen;
}

QByteArray pythonFunction(const QByteArray &name, const QByteArray &statement, int lines)
{
    QByteArray text = "def " + name + "(value):\n    " + statement + '\n';
    for (int line = 2; line < lines; ++line)
        text += "    value = value * " + QByteArray::number(line) + " + 1\n";
    return text + '\n';
}

QByteArray fillerFunctions(int count, quint32 seed)
{
    const QByteArrayList words =
        QByteArray("amber birch cedar dune elm fjord grove heath isle juniper kelp larch")
            .split(' ');
    QRandomGenerator random(seed);
    const auto name = [&] {
        const QByteArray &first = words[random.bounded(words.size())];
        return QByteArray(first + '_' + QByteArray::number(random.bounded(100'000)));
    };
    QByteArray text;
    for (int i = 0; i < count; ++i) {
        const QByteArray defined = name();
        text += pythonFunction(defined, name() + "(value)");
    }
    return text;
}

} // namespace cairn::testing
