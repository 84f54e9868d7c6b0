#include "tokens.h"

#include "bytepairs.h"

#include "engine/base/text.h"

#include <QStringDecoder>

#define PCRE2_CODE_UNIT_WIDTH 8
#include <pcre2.h>

namespace cairn::tokens {
namespace {

/// Where the piece at `at` ends if it is a plain ASCII word, as most are; else 0. Calling the
/// pattern costs more than this does.
std::size_t endOfPlainWord(std::string_view text, std::size_t at)
{
    const auto skip = [&](char first, char last) {
        const std::size_t start = at;
        while (at < text.size() && text[at] >= first && text[at] <= last)
            ++at;
        return at > start;
    };
    if (text[at] == ' ' || text[at] == '.' || text[at] == '_' || text[at] == '(')
        ++at;
    skip('A', 'Z');
    const bool isWord = skip('a', 'z');
    return isWord && at < text.size() && uchar(text[at]) < 0x80 && text[at] != '\'' ? at : 0;
}

/// Cuts text into the pieces that tokens never cross. Immutable, so threads share one.
class Splitter
{
public:
    Splitter()
    {
        int error = 0;
        PCRE2_SIZE errorAt = 0;
        m_code.reset(pcre2_compile(reinterpret_cast<PCRE2_SPTR>(pattern().c_str()),
                                   PCRE2_ZERO_TERMINATED, PCRE2_UTF | PCRE2_ANCHORED, &error,
                                   &errorAt, nullptr));
        m_isCompiled = pcre2_jit_compile(m_code.get(), PCRE2_JIT_COMPLETE) == 0;
        // The pattern backtracks once over a run, so its length alone must not count as too much.
        pcre2_set_match_limit(m_context.get(), std::numeric_limits<uint32_t>::max());
    }

    /// `text` is valid UTF-8.
    template <typename OnPiece>
    void split(std::string_view text, OnPiece onPiece) const
    {
        const Owned<pcre2_match_data> match(pcre2_match_data_create(1, nullptr),
                                            pcre2_match_data_free);
        const PCRE2_SIZE *bounds = pcre2_get_ovector_pointer(match.get());
        const auto find = m_isCompiled ? pcre2_jit_match : pcre2_match;
        for (std::size_t at = 0; at < text.size();) {
            std::size_t end = endOfPlainWord(text, at);
            if (end == 0) {
                const int found =
                    find(m_code.get(), reinterpret_cast<PCRE2_SPTR>(text.data()), text.size(), at,
                         PCRE2_NO_UTF_CHECK, match.get(), m_context.get());
                end = found > 0 ? bounds[1] : text.size();
            }
            onPiece(text.substr(at, end - at));
            at = end;
        }
    }

private:
    template <typename T>
    using Owned = std::unique_ptr<T, void (*)(T *)>;

    static std::string pattern()
    {
        // Unicode's White_Space; PCRE2's \s would add U+180E.
        const std::string space = R"(\t-\r \x{85}\x{a0}\x{1680}\x{2000}-\x{200a}\x{2028}\x{2029})"
                                  R"(\x{202f}\x{205f}\x{3000})";
        const std::string lead = R"([^\r\n\p{L}\p{N}]?)";
        const std::string upper = R"([\p{Lu}\p{Lt}\p{Lm}\p{Lo}\p{M}])";
        const std::string lower = R"([\p{Ll}\p{Lm}\p{Lo}\p{M}])";
        const std::string contraction = "(?:'(?i:s|t|re|ve|m|ll|d))?";
        return lead + upper + '*' + lower + '+' + contraction              //
               + '|' + lead + upper + '+' + lower + '*' + contraction      //
               + R"(|\p{N}{1,3}| ?[^)" + space + R"(\p{L}\p{N}]+[\r\n/]*)" //
               + "|[" + space + R"(]*[\r\n]+)"                             //
               + "|[" + space + "]+(?![^" + space + "])|[" + space + "]+";
    }

    Owned<pcre2_code> m_code{nullptr, pcre2_code_free};
    Owned<pcre2_match_context> m_context{pcre2_match_context_create(nullptr),
                                         pcre2_match_context_free};
    bool m_isCompiled = false;
};

qint64 countValid(QByteArrayView text)
{
    static const Splitter splitter;
    std::size_t total = 0;
    splitter.split(std::string_view(text.data(), text.size()),
                   [&total](std::string_view piece) { total += tokensInPiece(piece); });
    return qint64(total);
}

} // namespace

qint64 countUtf8(QByteArrayView text)
{
    if (text.isValidUtf8())
        return countValid(text);
    using Flag = QStringConverter::Flag;
    QStringDecoder decode(QStringConverter::Utf8, Flag::Stateless | Flag::ConvertInitialBom);
    return count(decode(text));
}

qint64 count(const QString &text)
{
    return countValid(toValidUtf8(text));
}

} // namespace cairn::tokens
