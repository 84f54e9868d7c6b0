#pragma once

#include "model/library/librarysession.h"
#include "ui/widgets/codeview.h"

class QComboBox;
class QStackedWidget;

namespace cairn {

class ElidedLabel;
class EmptyState;
class HashLabel;

/// One published file as an agent gets it, with its hash and revision.
class ReaderPane final : public QWidget
{
    Q_OBJECT

public:
    explicit ReaderPane(LibrarySession &library, QWidget *parent = nullptr);

    /// Shows it as the session's revision has it, and goes to `mark` if that names a line.
    void open(const QString &path, const CodeView::Mark &mark = {});
    const QString &path() const { return m_path; }
    int line() const { return m_mark.firstLine; }

private:
    void load();
    void showDocument(const Result<library::Document> &document);
    void showMark();
    void showRevisions();
    void showNotice(const QString &icon, const QString &title, const QString &sentence);

    LibrarySession &m_library;
    ElidedLabel *m_title;
    ElidedLabel *m_facts;
    HashLabel *m_hash;
    QComboBox *m_revisions;
    QStackedWidget *m_body;
    EmptyState *m_empty;
    CodeView *m_code;
    QString m_path;
    QString m_shownPath;
    CodeView::Mark m_mark;
    bool m_goesToMark = false;
    Job m_loading;
};

} // namespace cairn
