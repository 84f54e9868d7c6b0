// Runs at build time: turns a .tiktoken file into the source of the table in ranktable.h.
#include "ranktable.h"

#include <QByteArray>

#include <cstring>
#include <fstream>
#include <iostream>
#include <vector>

namespace {

template <typename Word>
void writeArray(std::ostream &out, const char *declaration, const std::vector<Word> &words)
{
    out << declaration << " = {" << std::hex << std::showbase;
    for (std::size_t i = 0; i < words.size(); ++i)
        out << (i % 16 == 0 ? "\n" : "") << words[i] << ',';
    out << "};\n";
}

} // namespace

int main(int argc, char **argv)
{
    using namespace cairn::tokens::ranktable;
    if (argc != 3) {
        std::cerr << "usage: makeranktable RANKS.tiktoken OUTPUT.cpp\n";
        return 1;
    }

    std::vector<std::uint32_t> table(bucketCount);
    std::string bytes(1, '\0'); // Offset 0 stands for an empty bucket.
    std::ifstream in(argv[1]);
    std::string encoded;
    for (std::size_t rank = 0, expected = 0; in >> encoded >> rank; ++expected) {
        const std::string token = QByteArray::fromBase64(encoded.c_str()).toStdString();
        if (rank != expected || token.size() > longestToken || bytes.size() > offsetMask) {
            std::cerr << "rank " << rank << " does not fit the table\n";
            return 1;
        }
        Key key = keyOf(token);
        while (table[key.bucket] != 0)
            key.bucket = (key.bucket + 1) % bucketCount;
        table[key.bucket] = key.tag | std::uint32_t(bytes.size());
        bytes += char(token.size()) + token;
    }
    std::vector<std::uint64_t> words(bytes.size() / sizeof(std::uint64_t) + 1);
    std::memcpy(words.data(), bytes.data(), bytes.size());

    std::ofstream out(argv[2]);
    out << "#include \"engine/tokens/ranktable.h\"\nnamespace cairn::tokens::ranktable {\n";
    writeArray(out, "const std::uint32_t buckets[]", table);
    writeArray(out, "const std::uint64_t records[]", words);
    out << "}\n" << std::flush;
    return in.eof() && out ? 0 : 1;
}
