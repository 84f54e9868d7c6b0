#pragma once

#include <cstddef>
#include <string_view>

namespace cairn::tokens {

/// How many tokens byte-pair encoding makes of one piece, in O(n log n).
std::size_t tokensInPiece(std::string_view piece);

} // namespace cairn::tokens
