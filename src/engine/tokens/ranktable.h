#pragma once

#include <cstdint>
#include <string_view>

/// The layout of the vocabulary, shared by the program that writes it at build time and the code
/// that searches it in place. It holds no pointers, so starting Cairn touches none of it.
///
/// `buckets` is an open-addressed hash table. A bucket is 0 if empty; else its low bits are the
/// offset of a record and its high bits are part of the hash. A record is a token's length in one
/// byte, then the token. Records are in order of rank, so offsets compare as ranks do.
namespace cairn::tokens::ranktable {

constexpr std::uint32_t bucketCount = 1U << 19;
constexpr std::uint32_t offsetMask = (1U << 21) - 1;
constexpr std::size_t longestToken = 128;

extern const std::uint32_t buckets[bucketCount];
/// Bytes, written as words because compilers are slow on long arrays.
extern const std::uint64_t records[];

struct Key
{
    std::uint32_t bucket;
    std::uint32_t tag;
};

inline Key keyOf(std::string_view token)
{
    std::uint64_t hash = 0;
    for (const char byte : token)
        hash = hash * 257 + static_cast<unsigned char>(byte) + 1;
    hash *= 0x9E3779B97F4A7C15;
    return {std::uint32_t(hash >> 45), std::uint32_t(hash >> 13) & ~offsetMask};
}

} // namespace cairn::tokens::ranktable
