#include "requestform.h"

#include "engine/handoff/packlimits.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/icons.h"

#include <QCheckBox>
#include <QClipboard>
#include <QComboBox>
#include <QGuiApplication>
#include <QKeyEvent>
#include <QLabel>
#include <QRegularExpressionValidator>

namespace cairn {

RequestForm::RequestForm(QWidget *copyButton, QWidget *fileButton, QWidget *parent)
    : QWidget(parent),
      m_task(new QLineEdit),
      m_budget(new QComboBox),
      m_parts(new QComboBox),
      m_outline(makeOption(
          tr("Outline"), tr("Spends what is left of the budget on the signatures of nearby code"))),
      m_tests(makeOption(tr("Tests"), tr("Let tests be chosen too"))),
      m_short(
          makeOption(tr("Short version"), tr("Leaves out the glossary and superseded decisions"))),
      m_sinceLast(makeOption(tr("Only what changed since my last pack"),
                             tr("For a chat that is under way: it gets only what it has not seen")))
{
    m_task->setAccessibleName(tr("Task"));
    m_task->setPlaceholderText(
        tr("What is the task? For example: fix the redirect loop on logout"));
    m_task->setMaxLength(int(limits::packTaskCharacters));
    m_task->setClearButtonEnabled(true);
    m_task->installEventFilter(this);
    m_task->addAction(themedIcon("bullseye", Tone::Dim), QLineEdit::LeadingPosition);
    connect(m_task, &QLineEdit::textChanged, this, &RequestForm::edited);
    makeBudget();
    makeParts();
    auto *budgetLabel = new QLabel(tr("Token budget:"));
    budgetLabel->setBuddy(m_budget);

    auto *first = rowLayout(nullptr, 0, spacing::normal);
    first->addWidget(m_task, 1);
    first->addSpacing(spacing::tight);
    for (QWidget *widget : std::initializer_list<QWidget *>{budgetLabel, m_budget, copyButton})
        first->addWidget(widget);
    auto *second = rowLayout(nullptr, 0, spacing::normal);
    for (QCheckBox *option : {m_outline, m_tests, m_short, m_sinceLast})
        second->addWidget(option);
    second->addStretch();
    second->addWidget(m_parts);
    second->addWidget(fileButton);
    auto *column = columnLayout(this, spacing::pane, spacing::normal);
    column->addLayout(first);
    column->addLayout(second);
    setFocusProxy(m_task);
}

QCheckBox *RequestForm::makeOption(const QString &text, const QString &toolTip)
{
    auto *option = new QCheckBox(text);
    option->setToolTip(toolTip);
    connect(option, &QCheckBox::toggled, this, &RequestForm::edited);
    return option;
}

void RequestForm::makeBudget()
{
    m_budget->setAccessibleName(tr("Token budget"));
    m_budget->setEditable(true);
    m_budget->setCompleter(nullptr);
    m_budget->setInsertPolicy(QComboBox::NoInsert);
    m_budget->setMinimumContentsLength(7);
    m_budget->setValidator(
        new QRegularExpressionValidator(QRegularExpression("[0-9., ]{0,10}"), m_budget));
    for (const int preset : {4'000, 8'000, 16'000, 32'000, 64'000, 128'000, 200'000, 1'000'000})
        m_budget->addItem(QLocale().toString(preset));
    connect(m_budget, &QComboBox::editTextChanged, this, [this](QString typed) {
        if (const qint64 cap =
                typed.removeIf([](QChar each) { return !each.isDigit(); }).toLongLong();
            cap > 0) {
            m_tokenCap = cap;
            emit edited();
        }
    });
    connect(m_budget->lineEdit(), &QLineEdit::editingFinished, this,
            [this] { m_budget->setEditText(QLocale().toString(m_tokenCap)); });
}

void RequestForm::makeParts()
{
    m_parts->setAccessibleName(tr("Parts"));
    m_parts->setToolTip(tr("For chats that limit the length of one message"));
    m_parts->addItem(tr("In one piece"), 0);
    for (const int size : {2'000, 4'000, 8'000, 16'000, 32'000})
        m_parts->addItem(tr("In parts of %L1").arg(size), size);
    connect(m_parts, &QComboBox::currentIndexChanged, this, &RequestForm::edited);
}

handoff::PackRequest RequestForm::request() const
{
    return {.task = m_task->text(),
            .tokenCap = m_tokenCap,
            .partTokens = m_parts->currentData().toInt(),
            .isShort = m_short->isChecked(),
            .hasOutline = m_outline->isChecked(),
            .includesTests = m_tests->isChecked(),
            .sinceLast = m_sinceLast->isChecked()};
}

void RequestForm::setRequest(const handoff::PackRequest &request)
{
    const QSignalBlocker quiet(this);
    m_task->setText(request.task);
    m_tokenCap = request.tokenCap;
    m_budget->setCurrentIndex(m_budget->findText(QLocale().toString(request.tokenCap)));
    m_budget->setEditText(QLocale().toString(request.tokenCap));
    m_parts->setCurrentIndex(std::max(0, m_parts->findData(int(request.partTokens))));
    m_short->setChecked(request.isShort);
    m_outline->setChecked(request.hasOutline);
    m_tests->setChecked(request.includesTests);
    m_sinceLast->setChecked(request.sinceLast);
}

void RequestForm::endFollowUps()
{
    m_sinceLast->setChecked(false);
}

void RequestForm::setTask(const QString &task)
{
    m_task->setText(task);
    m_task->setFocus();
}

bool RequestForm::eventFilter(QObject *, QEvent *event)
{
    // A chat's reply is no task, so pasting one is left to the page's own shortcut.
    if (event->type() != QEvent::ShortcutOverride
        || !static_cast<QKeyEvent *>(event)->matches(QKeySequence::Paste))
        return false;
    const QString text = QGuiApplication::clipboard()->text().trimmed();
    return text.contains('\n') && text.contains(u"pactx-update", Qt::CaseInsensitive);
}

} // namespace cairn
