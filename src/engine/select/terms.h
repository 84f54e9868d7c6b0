#pragma once

#include <QByteArray>
#include <QList>

namespace cairn::select {

/// The hash of a word's stem, or of two stems in a row. The same on every machine.
using Term = quint32;

/// The hash behind terms and content ids. qHash() differs between machines, and these are stored.
quint64 stableHash(QByteArrayView bytes, quint64 seed = 0);

/// The term as it stands in a symbol's name, so that one list can hold both kinds.
constexpr Term inName(Term term)
{
    return term + 0x9e3779b9U;
}

struct Word
{
    QByteArrayView text; ///< As it is written.
    Term term = 0;
    Term pair = 0;         ///< With the word before it; 0 for the first of a line.
    bool isJoined = false; ///< It is in one identifier with the word before it.
};

/// Cuts `parseHTTPHeader`, `parse_http_header` and "parsing HTTP headers" into the same terms.
QList<Word> wordsOf(QByteArrayView text);

/// The terms of its words and pairs, sorted.
QList<Term> distinctTermsOf(QByteArrayView text);

/// The stem of a lower-case word. Forms of one word share it, but it need not be a word itself.
QByteArrayView stemOf(QByteArrayView word);

/// Whether a word says nothing of what a task is about: "the", "when", "fix".
bool isFiller(Term term);

} // namespace cairn::select
