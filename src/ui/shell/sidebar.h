#pragma once

#include <QWidget>

namespace cairn {

class Page;

/// A narrow column with a button for each page.
class Sidebar : public QWidget
{
    Q_OBJECT

public:
    explicit Sidebar(QWidget *parent = nullptr);

    /// `action` is the checkable one that shows the page.
    void add(QAction *action, const Page &page);
};

} // namespace cairn
