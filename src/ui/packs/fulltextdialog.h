#pragma once

#include "model/common/job.h"
#include "model/packs/turnbody.h"

#include <QDialog>

namespace cairn {

/// All that lies under a line of a conversation, however long. It deletes itself when closed.
class FullTextDialog final : public QDialog
{
    Q_OBJECT

public:
    /// It opens on `section` or, if that is -1, on the last one.
    FullTextDialog(const SharedConversation &conversation, int row, int section,
                   const SearchQuery &query, QWidget *parent);

private:
    Job m_reading;
};

} // namespace cairn
