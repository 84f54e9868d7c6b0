// What libFuzzer calls. `fuzzer --target=NAME FOLDER…` runs one of targets.h.

#include "jsonmutator.h"
#include "targets.h"

#include <algorithm>

extern "C" size_t LLVMFuzzerMutate(char *data, size_t size, size_t maxSize);

namespace {

cairn::fuzz::Target chosenTarget = nullptr;

QByteArray mutatedByLibFuzzer(QByteArray bytes)
{
    constexpr qsizetype growth = 64;
    const qsizetype size = bytes.size();
    bytes.append(growth, '\0');
    bytes.truncate(qsizetype(LLVMFuzzerMutate(bytes.data(), size, bytes.size())));
    return bytes;
}

} // namespace

extern "C" int LLVMFuzzerInitialize(int *argc, char ***argv)
{
    // libFuzzer passes over flags that start with two dashes.
    if (*argc > 1)
        chosenTarget = cairn::fuzz::targets.value(QString((*argv)[1]).remove("--target="));
    if (!chosenTarget)
        qFatal("Start with --target=%s", qPrintable(cairn::fuzz::targets.keys().join('|')));
    return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const char *data, size_t size)
{
    if (const auto checked = chosenTarget(QByteArray(data, qsizetype(size))); !checked)
        qFatal("%s", qPrintable(checked.error().message));
    return 0;
}

extern "C" size_t LLVMFuzzerCustomMutator(char *data, size_t size, size_t maxSize, unsigned seed)
{
    const QByteArray json =
        seed % 4 == 0 ? QByteArray()
                      : cairn::fuzz::mutateJson({data, qsizetype(size)}, seed, mutatedByLibFuzzer);
    if (json.isEmpty() || size_t(json.size()) > maxSize)
        return LLVMFuzzerMutate(data, size, maxSize);
    std::ranges::copy(json, data);
    return json.size();
}
