#include "wording.h"

#include <string_view>

namespace cairn {
namespace {

constexpr quint64 wordingBase = 0x9e3779b97f4a7c15;

quint64 wordingBaseTo(qint32 exponent)
{
    quint64 power = 1;
    for (quint64 square = wordingBase; exponent > 0; exponent /= 2, square *= square)
        power *= exponent % 2 == 1 ? square : 1;
    return power;
}

} // namespace

Wording Wording::of(QByteArrayView line)
{
    constexpr std::string_view layout = " \t\r\v\f,;()\\";
    line = line.trimmed();
    std::string_view text(line.data(), size_t(line.size()));
    Wording wording{.isComment =
                        text.starts_with("//") || text.starts_with("# ") || text.starts_with("* "),
                    .isBlank = text.empty()};
    if (wording.isComment)
        text.remove_prefix(std::min(text.find_first_not_of(text.front()), text.size()));
    for (const char c : text) {
        wording.parentheses += c == '(' || c == ')' ? 1 : 0;
        if (layout.find(c) == std::string_view::npos) {
            wording.hash = (wording.hash + uchar(c == '\'' ? '"' : c)) * wordingBase;
            ++wording.length;
        }
    }
    return wording;
}

Wording &Wording::operator+=(const Wording &next)
{
    hash = hash * wordingBaseTo(next.length) + next.hash;
    length += next.length;
    parentheses += next.parentheses;
    isComment = isBlank ? next.isComment : isComment;
    isBlank = isBlank && next.isBlank;
    return *this;
}

} // namespace cairn
