#include "model/common/syntaxengine.h"
#include "model/common/syntaxwire.h"

#include <QCoreApplication>

#include <cstdio>

namespace {

/// Empty once the parent has gone.
QByteArray readInput(int size)
{
    QByteArray bytes(size, Qt::Uninitialized);
    return std::fread(bytes.data(), size, 1, stdin) == 1 ? bytes : QByteArray();
}

} // namespace

int main(int argc, char **argv)
{
    using namespace cairn;
    const QCoreApplication application(argc, argv);
    SyntaxEngine engine;
    for (QByteArray header; !(header = readInput(syntaxwire::headerSize)).isEmpty();) {
        Syntax syntax;
        QStringList lines;
        syntaxwire::decode(readInput(syntaxwire::bodySize(header)), syntax.fileName, syntax.tag,
                           lines);
        const QByteArray reply = syntaxwire::encode(engine.spansOf(lines, syntax));
        if (std::fwrite(reply.data(), reply.size(), 1, stdout) != 1 || std::fflush(stdout) != 0)
            return 1;
    }
    return 0;
}
