#pragma once

#include "engine/handoff/chatpack.h"

#include <QAbstractItemModel>

namespace cairn {

/// A project's files as a tree: how much of each is in the chat pack, why, and what the user chose
/// for it. What the pack holds comes first, in the pack's order.
class PackFileModel final : public QAbstractItemModel
{
    Q_OBJECT

public:
    enum Column { Name, Why, Tokens, Pin, Exclude, ColumnCount };

    struct Node
    {
        QString path;
        QString name; ///< Folders that hold only one folder are shown as one: "src/app".
        bool isFolder = false;
        std::optional<handoff::PackedFile> packed;
        qint64 tokens = 0;      ///< In the pack.
        qint64 wholeTokens = 0; ///< Of the files at and below it that are listed.
        handoff::Choice choice = handoff::Choice::None;
        handoff::Choice covering = handoff::Choice::None; ///< Its own, or a folder's.
        qsizetype rank = std::numeric_limits<qsizetype>::max();
        int parent = 0;
        int row = 0;
        QList<int> children;
    };

    using QAbstractItemModel::QAbstractItemModel;

    void setPack(const handoff::ChatPack &pack);
    /// Lists every file, or those whose path has all the words, and not only what is in the pack or
    /// was chosen.
    void setScope(bool showsAll, const QString &filter);

    const Node &nodeAt(const QModelIndex &index) const
    {
        return m_nodes.at(qsizetype(index.internalId()));
    }
    QModelIndex indexOf(const QString &path) const;
    /// The most tokens that one file has in the pack.
    qint64 largest() const { return m_largest; }

    QModelIndex index(int row, int column, const QModelIndex &parent = {}) const override;
    QModelIndex parent(const QModelIndex &child) const override;
    int rowCount(const QModelIndex &parent = {}) const override;
    int columnCount(const QModelIndex &parent = {}) const override;
    QVariant data(const QModelIndex &index, int role) const override;
    QVariant headerData(int column, Qt::Orientation orientation, int role) const override;

private:
    void rebuild();
    int nodeFor(const QString &path);
    void arrange(int at);
    QString whyOf(const Node &node) const;
    QString toolTipOf(const Node &node, int column) const;

    handoff::ChatPack m_pack;
    bool m_showsAll = false;
    QStringList m_words;
    QList<Node> m_nodes = {Node()}; ///< The first is the root, and parents precede their children.
    QHash<QString, int> m_byPath;
    qint64 m_largest = 1;
};

} // namespace cairn
