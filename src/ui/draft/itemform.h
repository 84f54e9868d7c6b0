#pragma once

#include "model/common/job.h"
#include "model/draft/draftmodel.h"
#include "model/draft/editabletext.h"

#include <QWidget>

class QLineEdit;

namespace cairn {

class TextField;
class TextLabel;

/// The fields of one item of a draft. What is typed goes straight to the model.
class ItemForm : public QWidget
{
    Q_OBJECT

public:
    explicit ItemForm(DraftModel &model, QWidget *parent = nullptr);

    /// An invalid index hides the fields.
    void showItem(const QModelIndex &index);
    void focusFirstField();

private:
    void showParameters(const DraftItem &item);
    void showText(const DraftItem &item);

    DraftModel &m_model;
    QPersistentModelIndex m_index;
    EditableText m_nameText;
    TextLabel *m_nameLabel;
    QLineEdit *m_name;
    TextField *m_parameters;
    TextField *m_text;
    Job m_reading;
};

} // namespace cairn
