#include "entryform.h"

#include "engine/base/text.h"
#include "engine/memory/apply.h"
#include "model/common/formats.h"
#include "model/handoff/itemfields.h"
#include "model/memory/memoryrows.h"
#include "model/memory/unsavedmemory.h"
#include "ui/widgets/changedfilesview.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/labels.h"

#include <QComboBox>
#include <QFormLayout>
#include <QKeyEvent>
#include <QListWidget>
#include <QPlainTextEdit>
#include <QScrollArea>
#include <QShortcut>

namespace cairn {

EntryForm::EntryForm(MemoryDesk &desk, UnsavedMemory &unsaved)
    : m_desk(desk),
      m_unsaved(unsaved),
      m_title(new TextLabel),
      m_fields(new QScrollArea),
      m_remarks(new TextLabel),
      m_apply(primaryButton(tr("Apply"))),
      m_preview(new ChangedFilesView)
{
    m_title->setFont(headingFont(1.3));
    m_fields->setFrameShape(QFrame::NoFrame);
    m_fields->setWidgetResizable(true);
    m_fields->setFocusPolicy(Qt::NoFocus);
    auto *close = new QPushButton(tr("Close"));
    close->setToolTip(tr("What you typed is kept for next time."));
    const QKeySequence applyKey(Qt::CTRL | Qt::Key_Return);
    m_apply->setToolTip(applyKey.toString(QKeySequence::NativeText));
    connect(new QShortcut(applyKey, this), &QShortcut::activated, m_apply, &QPushButton::click);
    connect(m_apply, &QPushButton::clicked, this, &EntryForm::apply);
    connect(close, &QPushButton::clicked, this, &EntryForm::closed);
    connect(&desk, &MemoryDesk::changed, this, [this] {
        if (isVisible())
            plan();
    });

    auto *buttons = rowLayout(nullptr, 0, spacing::normal);
    buttons->addWidget(m_remarks, 1);
    buttons->addWidget(close, 0, Qt::AlignBottom);
    buttons->addWidget(m_apply, 0, Qt::AlignBottom);
    auto *left = columnLayout(nullptr, spacing::wide, spacing::pane);
    left->addWidget(m_title);
    left->addWidget(m_fields, 1);
    left->addLayout(buttons);
    auto *caption = new TextLabel(tr("What Apply will write"), Tone::Dim);
    caption->setMargin(spacing::pane);
    auto *right = columnLayout();
    right->addWidget(caption);
    right->addWidget(m_preview, 1);
    auto *row = rowLayout(this);
    row->addLayout(left, 1);
    row->addWidget(new Divider(Qt::Vertical));
    row->addLayout(right, 1);
}

void EntryForm::begin(const QString &title, const memory::Item &preset)
{
    m_title->setPlainText(title);
    m_item = m_unsaved.form(preset.kind);
    if (!preset.id.isEmpty())
        m_item.id = preset.id;
    m_item.satisfies += preset.satisfies;
    m_item.satisfies.removeDuplicates();
    m_item.satisfies.removeIf(
        [this](const QString &id) { return !m_desk.snapshot()->memory.requirement(id); });
    if (m_item.kind == memory::Item::Kind::Status)
        m_item.text = m_desk.snapshot()->memory.state.status;
    buildFields();
    plan();
}

void EntryForm::keyPressEvent(QKeyEvent *event)
{
    if (event->key() == Qt::Key_Escape)
        emit closed();
    else
        QWidget::keyPressEvent(event);
}

void EntryForm::buildFields()
{
    auto *fields = new QWidget;
    auto *form = new QFormLayout(fields);
    form->setContentsMargins({});
    form->setRowWrapPolicy(QFormLayout::WrapAllRows);
    form->setVerticalSpacing(spacing::normal);
    if (m_item.kind != memory::Item::Kind::Supersession) {
        addFields(*form, m_item.kind);
    } else {
        QList<std::pair<QString, QString>> inForce;
        for (const memory::Decision &decision : m_desk.snapshot()->memory.decisions) {
            if (decision.isActive())
                inForce.append({decision.id, decision.id + "  " + decision.title});
        }
        form->addRow(tr("Decision to supersede"), makeChoice({ItemField::Role::Id}, inForce));
        inForce.prepend({{}, tr("A new decision")});
        form->addRow(tr("Superseded by"), makeChoice({ItemField::Role::By}, inForce));
        addFields(*form, memory::Item::Kind::Decision);
    }
    m_fields->setWidget(fields);
    QWidget *previous = nullptr;
    for (int row = 0; row < form->rowCount(); ++row) {
        QWidget *field = form->itemAt(row, QFormLayout::FieldRole)->widget();
        if (previous)
            setTabOrder(previous, field);
        else
            setFocusProxy(field);
        previous = field;
    }
    setTabOrder(previous, m_apply);
}

void EntryForm::addFields(QFormLayout &form, memory::Item::Kind kind)
{
    for (const ItemField &field : fieldsOf(kind)) {
        const bool isLink = field.role == ItemField::Role::Satisfies;
        // Ids are given out, and a successor inherits the requirements.
        if (field.role == ItemField::Role::Id
            || (isLink
                && (kind != m_item.kind || m_desk.snapshot()->memory.requirements.isEmpty())))
            continue;
        QWidget *widget = isLink ? makeRequirementList() : makeField(field);
        widget->setAccessibleName(field.label);
        form.addRow(field.label, widget);
        if (kind != m_item.kind && field.role != ItemField::Role::Reason) {
            const auto showIfNew = [this, &form, widget] {
                form.setRowVisible(widget, m_item.by.isEmpty());
            };
            connect(qobject_cast<QComboBox *>(form.itemAt(1, QFormLayout::FieldRole)->widget()),
                    &QComboBox::currentIndexChanged, widget, showIfNew);
            showIfNew();
        }
    }
}

QWidget *EntryForm::makeField(const ItemField &field)
{
    if (!field.choices.isEmpty()) {
        QList<std::pair<QString, QString>> choices;
        for (const QString &choice : field.choices)
            choices.append({choice, memoryWord(choice)});
        return makeChoice(field, choices);
    }
    if (!field.isProse()) {
        auto *line = new QLineEdit(field.valueIn(m_item));
        connect(line, &QLineEdit::textChanged, this,
                [this, field](const QString &text) { setValue(field, text); });
        return line;
    }
    auto *editor = new QPlainTextEdit(field.valueIn(m_item));
    editor->setTabChangesFocus(true);
    editor->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    editor->setFixedHeight(6 * fontMetrics().height());
    connect(editor, &QPlainTextEdit::textChanged, this,
            [this, field, editor] { setValue(field, editor->toPlainText()); });
    return editor;
}

QWidget *EntryForm::makeChoice(const ItemField &field,
                               const QList<std::pair<QString, QString>> &choices)
{
    auto *box = new QComboBox;
    box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    for (const auto &[value, label] : choices)
        box->addItem(singleLine(label), value);
    box->setCurrentIndex(std::max(0, box->findData(field.valueIn(m_item))));
    field.setValue(m_item, box->currentData().toString());
    connect(box, &QComboBox::currentIndexChanged, this,
            [this, field, box] { setValue(field, box->currentData().toString()); });
    return box;
}

QWidget *EntryForm::makeRequirementList()
{
    auto *list = new QListWidget;
    list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    for (const memory::Requirement &requirement : m_desk.snapshot()->memory.requirements) {
        auto *row = new QListWidgetItem(singleLine(requirement.id + ' ' + requirement.title), list);
        row->setData(Qt::UserRole, requirement.id);
        row->setCheckState(m_item.satisfies.contains(requirement.id) ? Qt::Checked : Qt::Unchecked);
    }
    connect(list, &QListWidget::itemChanged, this, [this](const QListWidgetItem *row) {
        const QString id = row->data(Qt::UserRole).toString();
        QStringList ids = m_item.satisfies;
        ids.removeAll(id);
        if (row->checkState() == Qt::Checked)
            ids += id;
        setValue({ItemField::Role::Satisfies}, ids.join(' '));
    });
    return list;
}

void EntryForm::setValue(const ItemField &field, const QString &value)
{
    field.setValue(m_item, value);
    m_unsaved.keepForm(m_item);
    plan();
}

QList<memory::Item> EntryForm::items() const
{
    using Kind = memory::Item::Kind;
    const bool isBlank = (m_item.title + m_item.text).trimmed().isEmpty();
    if (m_item.kind != Kind::Supersession)
        return isBlank ? QList<memory::Item>() : QList{m_item};
    const memory::Item supersession{
        .kind = Kind::Supersession, .id = m_item.id, .reason = m_item.reason, .by = m_item.by};
    if (!m_item.by.isEmpty())
        return {supersession};
    if (isBlank)
        return {};
    return {{.kind = Kind::Decision,
             .title = m_item.title,
             .text = m_item.text,
             .reason = m_item.reason},
            supersession};
}

void EntryForm::plan()
{
    m_plan.reset();
    if (!m_desk.snapshot())
        return;
    m_planning.start(
        [shown = m_desk.snapshot(), asked = items()] {
            return memory::planUpdate(shown->memory, memory::Update::manual(asked));
        },
        [this](const Result<memory::Plan> &planned) { showPlan(planned); });
}

void EntryForm::showPlan(const Result<memory::Plan> &plan)
{
    const memory::Plan shown = plan.valueOr({});
    QStringList remarks = {plan ? QString() : formats::sentence(plan.error())};
    for (const memory::Change &change : shown.changes)
        remarks += QStringList{change.note} + change.suspicions;
    remarks.removeAll(QString());
    m_remarks->setPlainText(remarks.join('\n'));
    m_remarks->setTone(plan ? Tone::Warning : Tone::Error);
    m_preview->setFiles(shown.files);
    m_apply->setEnabled(!shown.files.isEmpty());
    m_plan = shown;
}

void EntryForm::apply()
{
    // A click can come before the plan of the last key does.
    m_desk.write(
        [reviewed = m_plan, shown = m_desk.snapshot(), asked = items()](
            const memory::Folder &folder, const Progress &progress) -> Result<memory::Plan> {
            CAIRN_ASSIGN(const memory::Plan planned,
                         reviewed
                             ? Result(*reviewed)
                             : memory::planUpdate(shown->memory, memory::Update::manual(asked)));
            return memory::applyPlan(folder, planned, {.progress = progress});
        },
        this,
        [this, sent = m_item](const Result<memory::Plan> &done) {
            if (!done || done->files.isEmpty()) {
                showPlan(done);
                m_apply->setEnabled(!done);
                m_plan.reset();
                return;
            }
            if (m_item == sent)
                m_unsaved.keepForm({.kind = sent.kind});
            emit applied(done->changes.first().item);
        });
}

} // namespace cairn
