#include "remotebox.h"

#include "engine/care/sharing/remote.h"

#include <QLineEdit>

namespace cairn {

RemoteBox::RemoteBox(const QString &projectRoot)
{
    setEditable(true);
    setInsertPolicy(NoInsert);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    lineEdit()->setPlaceholderText(tr("A git remote, or a repository's address"));
    m_listing.start([projectRoot] { return remoteNames(projectRoot); },
                    [this](const QStringList &names) {
                        const QString typed = currentText();
                        addItems(names);
                        if (!typed.isEmpty())
                            setCurrentText(typed);
                    });
}

} // namespace cairn
