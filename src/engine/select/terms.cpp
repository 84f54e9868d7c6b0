#include "terms.h"

#include <QSet>

#include <array>

namespace cairn::select {
namespace {

enum class Letter { None, Lower, Upper, Digit };

Letter letterOf(char c)
{
    if ((c >= 'a' && c <= 'z') || uchar(c) >= 0x80)
        return Letter::Lower;
    if (c >= 'A' && c <= 'Z')
        return Letter::Upper;
    return c >= '0' && c <= '9' ? Letter::Digit : Letter::None;
}

const char *endOfWord(const char *at, const char *end)
{
    const auto skip = [&](Letter letter) {
        const char *start = at;
        while (at < end && letterOf(*at) == letter)
            ++at;
        return at - start;
    };
    if (skip(Letter::Digit) > 0)
        return at;
    // In HTTPHeader the last capital starts the next word, but URLs is one word.
    const auto capitals = skip(Letter::Upper);
    const char *afterCapitals = at;
    const auto small = skip(Letter::Lower);
    const bool isPlural = small == 1 && *afterCapitals == 's';
    return capitals > 1 && small > 0 && !isPlural ? afterCapitals - 1 : at;
}

Term termOf(QByteArrayView word)
{
    std::array<char, 32> lower{};
    const qsizetype size = qMin(word.size(), qsizetype(lower.size()));
    std::transform(word.begin(), word.begin() + size, lower.begin(),
                   [](char c) { return letterOf(c) == Letter::Upper ? char(c | 0x20) : c; });
    return Term(stableHash(stemOf({lower.data(), size})) >> 32);
}

} // namespace

quint64 stableHash(QByteArrayView bytes, quint64 seed)
{
    quint64 hash = 0xcbf29ce484222325 ^ seed;
    for (const char c : bytes)
        hash = (hash ^ uchar(c)) * 0x100000001b3;
    return hash * 0x9e3779b97f4a7c15;
}

QByteArrayView stemOf(QByteArrayView word)
{
    std::string_view stem(word.data(), size_t(word.size()));
    const auto drop = [&stem](size_t shortest, std::initializer_list<std::string_view> endings) {
        for (const std::string_view ending : endings) {
            if (stem.size() >= shortest + ending.size() && stem.back() == ending.back()
                && stem.ends_with(ending)) {
                stem.remove_suffix(ending.size());
                return;
            }
        }
    };
    if (!stem.ends_with("ss") && !stem.ends_with("us"))
        drop(3, {"s"});
    drop(3, {"ing", "ed"});
    drop(4, {"ization", "ation", "ator", "ment", "ion", "er", "or", "ly"});
    drop(3, {"ie", "e", "y", "i"});
    drop(4, {"at", "iz"});
    if (stem.size() > 3 && stem.back() == stem[stem.size() - 2]
        && letterOf(stem.back()) == Letter::Lower)
        stem.remove_suffix(1);
    return word.first(qsizetype(stem.size()));
}

QList<Word> wordsOf(QByteArrayView text)
{
    QList<Word> words;
    Term previous = 0;
    bool isJoined = false;
    for (const char *at = text.begin(); at < text.end();) {
        if (letterOf(*at) == Letter::None) {
            previous = *at == '\n' ? 0 : previous;
            isJoined = isJoined && (*at == '_' || *at == '-');
            ++at;
            continue;
        }
        const QByteArrayView word(at, endOfWord(at, text.end()));
        const Term term = termOf(word);
        words.append({word, term, previous ? (previous * 0x01000193U) ^ term : 0, isJoined});
        previous = term;
        isJoined = true;
        at = word.end();
    }
    return words;
}

QList<Term> distinctTermsOf(QByteArrayView text)
{
    QList<Term> terms;
    for (const Word &word : wordsOf(text)) {
        terms += word.term;
        if (word.pair)
            terms += word.pair;
    }
    std::ranges::sort(terms);
    terms.resize(std::unique(terms.begin(), terms.end()) - terms.begin());
    return terms;
}

bool isFiller(Term term)
{
    static const QSet<Term> fillers = [] {
        QSet<Term> terms;
        for (
            const Word &word : wordsOf(
                "a an and are as at be by can do does for from if in into instead is it its no not "
                "of on or s should so t than that the this to was we when which with "
                "add fix feat make use update implement refactor please "
                "ao com da de em na o os para por que um uma quando corrigir corrija adicionar"))
            terms += word.term;
        return terms;
    }();
    return fillers.contains(term);
}

} // namespace cairn::select
