#include "bench.h"

#include "engine/base/secrets.h"
#include "engine/tokens/tokens.h"

#include <QDirIterator>

using namespace cairn;
using namespace cairn::bench;
using namespace cairn::testing;

namespace {

void benchText(const QStringList &arguments)
{
    QByteArrayList texts;
    double kilobytes = 0;
    for (QDirIterator files(arguments.first(), QDir::Files, QDirIterator::Subdirectories);
         files.hasNext();) {
        if (const QByteArray text = contentsOf(files.next()); text.isValidUtf8()) {
            texts += text;
            kilobytes += double(text.size()) / 1000;
        }
    }
    const auto speedOf = [&](const std::function<void(const QByteArray &)> &work) {
        return kilobytes / medianMs(5, [&] { std::ranges::for_each(texts, work); });
    };
    report("text", kilobytes / 1000, "MB");
    report("token counting", speedOf(tokens::countUtf8), "MB/s");
    report("secret scan", speedOf([](const QByteArray &text) { secrets::scan(text); }), "MB/s");
}

} // namespace

CAIRN_BENCHMARK("tokens", "FOLDER", benchText);
