#pragma once

#include "model/common/job.h"

#include <QTextBrowser>

namespace cairn {

/// Untrusted Markdown to read and select. A link shows its address under the pointer; a click on
/// it only emits anchorClicked().
class MarkdownView : public QTextBrowser
{
    Q_OBJECT

public:
    explicit MarkdownView(QWidget *parent = nullptr);

    void showMarkdown(const QString &markdown);

protected:
    void changeEvent(QEvent *event) override;

private:
    QString m_markdown;
    Job m_highlighting;
};

} // namespace cairn
