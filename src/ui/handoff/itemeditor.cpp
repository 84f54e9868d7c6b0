#include "itemeditor.h"

#include "engine/base/text.h"
#include "model/handoff/itemfields.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/spacing.h"

#include <QComboBox>
#include <QFormLayout>
#include <QKeyEvent>
#include <QPlainTextEdit>
#include <QPushButton>

namespace cairn {
namespace {

/// Hidden characters are shown as their marks, so that they can be found and deleted.
QWidget *inputFor(const ItemField &field, const QString &value,
                  const std::function<void(const QString &)> &onChange)
{
    if (!field.choices.isEmpty()) {
        auto *choice = new QComboBox;
        choice->addItems(field.choices);
        choice->setCurrentText(value);
        QObject::connect(choice, &QComboBox::currentTextChanged, choice, onChange);
        return choice;
    }
    if (field.isProse()) {
        auto *prose = new QPlainTextEdit(visibleText(value));
        prose->setTabChangesFocus(true);
        prose->setFixedHeight(3 * prose->fontMetrics().lineSpacing() + spacing::pane);
        QObject::connect(prose, &QPlainTextEdit::textChanged, prose,
                         [=] { onChange(prose->toPlainText()); });
        return prose;
    }
    auto *line = new QLineEdit(visibleText(value));
    if (field.role == ItemField::Role::Id || field.role == ItemField::Role::By)
        line->setPlaceholderText(ItemEditor::tr("automatic"));
    QObject::connect(line, &QLineEdit::textChanged, line, onChange);
    return line;
}

} // namespace

ItemEditor::ItemEditor(const memory::Item &item, QWidget *parent) : QWidget(parent), m_item(item)
{
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
    auto *column = columnLayout(this, spacing::pane, spacing::normal);
    auto *form = new QFormLayout;
    form->setSpacing(spacing::normal);
    form->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
    column->addLayout(form);
    for (const ItemField &field : fieldsOf(item.kind)) {
        QWidget *input = inputFor(field, field.valueIn(item), [this, field](const QString &value) {
            field.setValue(m_item, value.trimmed());
            emit corrected(m_item);
        });
        form->addRow(field.label, input);
        if (!focusProxy() && field.role != ItemField::Role::Id)
            setFocusProxy(input);
    }

    auto *done = new QPushButton(tr("Done"));
    connect(done, &QPushButton::clicked, this, &ItemEditor::finished);
    column->addWidget(done, 0, Qt::AlignRight);
}

void ItemEditor::keyPressEvent(QKeyEvent *event)
{
    if (event->key() == Qt::Key_Escape || event->key() == Qt::Key_Return)
        emit finished();
    else
        QWidget::keyPressEvent(event);
}

} // namespace cairn
