#pragma once

#include <QSplitter>

namespace cairn {

/// A splitter that starts where the user last left the one of the same name.
class RememberedSplitter : public QSplitter
{
public:
    struct Pane
    {
        QWidget *widget = nullptr;
        int percent = 0; ///< Its share until the user chooses another.
    };

    RememberedSplitter(const QString &name, Qt::Orientation orientation, const QList<Pane> &panes);
    ~RememberedSplitter() override;

private:
    QString m_key;
    QByteArray m_chosen;
};

} // namespace cairn
