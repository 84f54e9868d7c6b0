#pragma once

#include "engine/provenance/blame.h"
#include "model/common/link.h"

#include <QTextDocument>
#include <QWidget>

class QPushButton;

namespace cairn {

class CodeView;
class ElidedLabel;
class SearchField;
class TextLabel;

/// A file's source with a blame gutter, and below it the prompt behind the current line.
class BlameView : public QWidget
{
    Q_OBJECT

public:
    explicit BlameView(QWidget *parent = nullptr);

    /// The same text again keeps its place and its blame.
    void setSource(const QString &path, const QString &text);
    /// It brings the text that it was made from, so the two always agree.
    void setBlame(const FileBlame &blame);
    /// Says why no line is credited, or why not yet.
    void setNotice(const QString &notice);

    void goToLine(int line);
    void startFinding();
    /// 0 until the user has chosen one.
    int chosenLine() const { return m_line; }

signals:
    void navigate(const cairn::Link &link);

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    void find(QTextDocument::FindFlags direction = {});
    void goToClickedLine(int line);
    void chooseLine(int line);
    void describeLine();
    const Credit *chosenCredit() const;
    void openStep(const QString &page);

    QString m_path;
    std::shared_ptr<const FileBlame> m_blame;
    QString m_notice;
    int m_line = 0;
    bool m_isFilling = false;
    bool m_opensOnceBlamed = false; ///< The line was activated before its blame came.
    CodeView *m_code;
    SearchField *m_find;
    ElidedLabel *m_heading;
    TextLabel *m_prompt;
    QPushButton *m_openReplay;
    QPushButton *m_openPacks;
};

} // namespace cairn
