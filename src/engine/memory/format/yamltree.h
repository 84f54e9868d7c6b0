#pragma once

#include "engine/base/result.h"

#include <QStringList>

#include <vector>

/// YAML 1.2 (core schema) over libyaml, with the place of every value.
namespace cairn::memory::yaml {

struct Node
{
    enum class Kind { Scalar, List, Map };

    static Node string(QString text) { return {.text = std::move(text), .isPlain = false}; }

    Kind kind = Kind::Scalar;
    QString text;
    bool isPlain = true; ///< Unquoted, so that its spelling decides its type.
    bool isFlow = false; ///< In brackets or braces.
    bool isAlias = false;
    qsizetype start = 0; ///< Positions in the parsed text; `end` is just past its last character.
    qsizetype end = 0;
    int line = 0; ///< From 0.
    std::vector<Node> keys;
    std::vector<Node> values; ///< The items of a list, or one for each key.

    bool isScalar() const { return kind == Kind::Scalar; }
    bool isList() const { return kind == Kind::List; }
    bool isMap() const { return kind == Kind::Map; }
    bool isNull() const;
    bool isString() const { return isScalar() && !isNull() && !boolean() && !number(); }
    std::optional<bool> boolean() const;
    std::optional<double> number() const;

    /// A scalar as it is spelt, trimmed; empty for null and for collections.
    QString toText() const;

    const Node *find(QStringView key) const;
    Node *find(QStringView key) { return const_cast<Node *>(std::as_const(*this).find(key)); }
    /// Null if the key is absent.
    const Node &operator[](QStringView key) const;
    void set(const QString &key, Node value);
};

struct Parsed
{
    Node root;
    std::optional<Error> error; ///< Invalid or TooLarge.
    int errorLine = 0;          ///< From 0.
};

Parsed parse(QStringView text);

/// A double-quoted scalar on one line.
QString quoted(QStringView text);
QString flowList(const QStringList &items);

} // namespace cairn::memory::yaml
