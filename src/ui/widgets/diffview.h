#pragma once

#include "diffrows.h"

#include "model/common/job.h"

#include <QWidget>

namespace cairn {

class DiffPane;

/// A diff of untrusted text: coloured, highlighted, with line numbers and signs.
class DiffView : public QWidget
{
    Q_OBJECT

public:
    explicit DiffView(QWidget *parent = nullptr);

    /// `fileName` only tells the language. A long diff appears a moment later.
    void setDiff(const TextDiff &diff, const QString &fileName = {});
    void setSideBySide(bool sideBySide);
    /// For prose, whose lines are paragraphs. Lines side by side never wrap.
    void setWrapping(bool wraps);
    /// A checkable action for setSideBySide(), to put in a toolbar.
    QAction *sideBySideAction() const { return m_sideBySide; }

private:
    void fillPanes();

    TextDiff m_diff;
    QString m_fileName;
    bool m_wraps = false;
    QAction *m_sideBySide;
    DiffPane *m_left;
    QWidget *m_divider;
    DiffPane *m_right;
    Job m_preparing;
};

} // namespace cairn
