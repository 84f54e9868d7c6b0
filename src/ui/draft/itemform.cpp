#include "itemform.h"

#include "textfield.h"

#include "engine/base/jsonwriter.h"
#include "model/common/formats.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/labels.h"

namespace cairn {
namespace {

struct FieldLabels
{
    QString name; ///< Empty if the item has no such field.
    QString text;
};

FieldLabels fieldLabelsOf(const DraftModel &model, int row)
{
    if (!model.item(row).part)
        return {ItemForm::tr("Model"), {}};
    switch (*model.item(row).part) {
    case Place::Part::SystemPrompt:
        return {{}, ItemForm::tr("System prompt")};
    case Place::Part::Prompt:
        return {ItemForm::tr("Role"), ItemForm::tr("Prompt")};
    case Place::Part::Input:
    case Place::Part::Output:
        return {ItemForm::tr("File name"), ItemForm::tr("Content")};
    case Place::Part::Step:
        break;
    }
    return model.hasParameters(row) ? FieldLabels{ItemForm::tr("Tool"), ItemForm::tr("Result")}
                                    : FieldLabels{{}, model.line(row).label};
}

} // namespace

ItemForm::ItemForm(DraftModel &model, QWidget *parent)
    : QWidget(parent),
      m_model(model),
      m_nameLabel(new TextLabel({}, Tone::Dim)),
      m_name(new QLineEdit),
      m_parameters(new TextField),
      m_text(new TextField)
{
    m_nameLabel->setBuddy(m_name);
    m_parameters->setLabel(tr("Parameters, as a JSON object"));
    m_name->setObjectName("name");
    m_parameters->setObjectName("parameters");
    m_text->setObjectName("text");

    auto *naming = columnLayout(nullptr, 0, spacing::tight);
    naming->addWidget(m_nameLabel);
    naming->addWidget(m_name);
    auto *column = columnLayout(this, spacing::pane, spacing::pane);
    column->addLayout(naming);
    column->addWidget(m_parameters, 1);
    column->addWidget(m_text, 1);

    connect(m_name, &QLineEdit::textEdited, this, [this](const QString &name) {
        m_model.setName(m_index.row(), QString::fromUtf8(m_nameText.toBytes(name)));
    });
    connect(m_text, &TextField::edited, this,
            [this](const QByteArray &text) { m_model.setText(m_index.row(), text); });
    connect(m_parameters, &TextField::edited, this, [this](const QByteArray &json) {
        const Result<void> taken = m_model.setParameters(m_index.row(), json);
        m_parameters->setProblem(taken ? QString() : formats::sentence(taken.error()));
    });
    showItem({});
}

void ItemForm::showItem(const QModelIndex &index)
{
    m_index = index;
    m_reading.cancel();
    const FieldLabels labels =
        index.isValid() ? fieldLabelsOf(m_model, index.row()) : FieldLabels();
    const bool hasParameters = index.isValid() && m_model.hasParameters(index.row());
    m_nameLabel->setPlainText(labels.name);
    m_nameLabel->setVisible(!labels.name.isEmpty());
    m_name->setVisible(!labels.name.isEmpty());
    m_parameters->setVisible(hasParameters);
    m_text->setLabel(labels.text);
    m_text->setVisible(!labels.text.isEmpty());
    m_text->lock();
    if (!index.isValid())
        return;

    const DraftItem &item = m_model.item(index.row());
    m_nameText = EditableText(item.name.toUtf8());
    m_name->setText(m_nameText.shown());
    if (hasParameters)
        showParameters(item);
    if (item.part)
        showText(item);
}

void ItemForm::focusFirstField()
{
    const bool wantsName = m_name->isVisibleTo(this) && m_name->text().isEmpty();
    (wantsName ? static_cast<QWidget *>(m_name) : m_text)->setFocus();
}

void ItemForm::showParameters(const DraftItem &item)
{
    const QByteArray json = item.invalidParameters.value_or(indentJson(item.parameters));
    m_parameters->setBytes(json, Syntax::ofTag("json"), false);
    if (item.invalidParameters)
        m_parameters->setProblem(formats::sentence(parseParameters(json).error()));
}

void ItemForm::showText(const DraftItem &item)
{
    const bool isFile = item.part == Place::Part::Input || item.part == Place::Part::Output;
    const bool isProse = !isFile && !m_model.hasParameters(m_index.row());
    const auto fill = [this, isProse, syntax = Syntax::ofFile(isFile ? item.name : QString())](
                          const Result<QByteArray> &text) {
        m_text->setBytes(text.valueOr({}), syntax, isProse);
        if (!text)
            m_text->setProblem(formats::sentence(text.error()));
    };
    if (item.text || item.origin < 0) {
        fill(item.text.value_or(QByteArray()));
        return;
    }
    const OpenRun &opened = m_model.draft().opened;
    m_reading.start(
        [content = opened.content, id = opened.run->contentAt(*item.originalPlace())] {
            return content->read(id);
        },
        fill);
}

} // namespace cairn
