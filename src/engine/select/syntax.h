#pragma once

#include "selectlimits.h"
#include "sourcetext.h"

#include <QString>

#include <chrono>

namespace cairn::select {

/// A definition outside any function. Lines count from 0.
struct Symbol
{
    enum class Kind : quint8 { Function, Method, Class, Interface, Type, Module, Variable };

    QByteArray name;
    QByteArray owner; ///< The class, type or module that it is part of, if any.
    Kind kind = Kind::Function;
    int first = 0; ///< With the comments and attributes above it.
    int head = 0;  ///< Where its signature starts.
    int headEnd = 0;
    int end = 0; ///< The line after its last.

    bool isCallable() const { return kind == Kind::Function || kind == Kind::Method; }
    /// "Owner.name".
    QString fullName() const
    {
        return QString::fromUtf8(owner.isEmpty() ? name : owner + '.' + name);
    }
};

/// The stable name in JSON.
const char *nameOf(Symbol::Kind kind);

struct Mention
{
    QByteArrayView text; ///< A view into the text that was parsed.
    int line = 0;
};

struct Syntax
{
    QList<Symbol> symbols;     ///< In order, each before those inside it.
    QList<Mention> references; ///< The names of what is called, and of types.
    QList<Mention> imports;    ///< As written: `../auth/session`, `os.path`, `crate::walk::Walk`.
};

/// Names the grammar that reads `path`; empty if there is none.
QByteArray grammarOf(const QString &path);

/// Keeps what it can of text with errors, and nothing once `time` has passed. Safe on any thread.
Syntax parseSyntax(const SourceText &text, const QByteArray &grammar,
                   std::chrono::milliseconds time = std::chrono::seconds(limits::parseSeconds));

} // namespace cairn::select
