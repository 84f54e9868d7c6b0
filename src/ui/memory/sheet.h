#pragma once

#include "engine/memory/origins.h"
#include "model/common/link.h"
#include "ui/widgets/theme.h"

#include <QTextBrowser>
#include <QTextCursor>

namespace cairn {

/// A page of untrusted text to read and select, in which the ids of decisions and requirements are
/// links. Only what the writer passes as a Link leads anywhere else.
class Sheet : public QTextBrowser
{
    Q_OBJECT

public:
    using Writer = std::function<void(Sheet &)>;

    explicit Sheet(const QString &accessibleName, QWidget *parent = nullptr);

    /// Replaces the text by what `writer` writes, which is called again when the theme changes. The
    /// scroll position is kept while the subject stays the same.
    void compose(const QString &subject, const Writer &writer);

    // These begin a block.
    Sheet &title(const QString &text);
    Sheet &heading(const QString &text, Tone tone = Tone::Dim);
    Sheet &paragraph();
    /// A paragraph that hangs from an icon.
    Sheet &item(const QString &iconName, Tone tone = Tone::Dim);
    Sheet &markdown(const QString &text);

    // These add to it. In prose, `code` and **bold** are understood.
    Sheet &prose(const QString &text, Tone tone = Tone::Plain);
    Sheet &literal(const QString &text, Tone tone = Tone::Plain);
    Sheet &strong(const QString &text, Tone tone = Tone::Plain);
    Sheet &link(const QString &text, const Link &target);
    /// A link to the chat that brought something, unless its pack is null.
    Sheet &origin(const memory::Origin &from);

signals:
    void navigate(const cairn::Link &link);

protected:
    void changeEvent(QEvent *event) override;

private:
    void beginBlock(int above, int hanging = 0);
    void insert(const QString &text, const QTextCharFormat &format);
    QTextCharFormat linkFormat(const Link &target);
    void linkIds();

    QString m_subject;
    Writer m_writer;
    QTextCursor m_cursor;
    QString m_scheme; ///< Random, so that no stored text can pose as one of m_links.
    QList<Link> m_links;
};

} // namespace cairn
