#include "welcomepage.h"

#include "engine/base/text.h"
#include "model/common/formats.h"
#include "model/common/recentprojects.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/icons.h"
#include "ui/widgets/labels.h"

#include <QAction>
#include <QListView>
#include <QPainter>
#include <QStyledItemDelegate>

namespace cairn {
namespace {

class RecentDelegate final : public QStyledItemDelegate
{
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    QSize sizeHint(const QStyleOptionViewItem &option, const QModelIndex &) const override
    {
        return {0, 2 * option.fontMetrics.height() + 2 * spacing::normal + spacing::tight};
    }

    void paint(QPainter *painter, const QStyleOptionViewItem &option,
               const QModelIndex &index) const override
    {
        const Theme theme(option.palette);
        if (option.state.testFlag(QStyle::State_HasFocus))
            paintRounded(*painter, option.rect, theme.selection());
        else if (option.state.testFlag(QStyle::State_MouseOver))
            paintRounded(*painter, option.rect, theme.surface());

        const bool missing = index.data(RecentProjects::MissingRole).toBool();
        const int iconSide = spacing::icon + spacing::tight;
        QRect area =
            option.rect - QMargins(spacing::pane, spacing::normal, spacing::pane, spacing::normal);
        themedIcon(missing ? "folder-x" : "folder2", missing ? Tone::Dim : Tone::Accent)
            .paint(painter, {area.topLeft(), QSize(iconSide, area.height())});
        area.setLeft(area.left() + iconSide + spacing::pane);

        const auto drawLine = [&](const QString &text, const QFont &font, Tone tone, int flags) {
            painter->setFont(font);
            painter->setPen(theme.color(tone));
            painter->drawText(area, flags,
                              QFontMetrics(font).elidedText(text, Qt::ElideMiddle, area.width()));
        };
        const QString path =
            singleLine(formats::displayPath(index.data(RecentProjects::PathRole).toString()));
        painter->save();
        drawLine(index.data().toString(), headingFont(), missing ? Tone::Dim : Tone::Plain,
                 Qt::AlignTop);
        drawLine(missing ? WelcomePage::tr("Not found: %1").arg(path) : path, option.font,
                 Tone::Dim, Qt::AlignBottom);
        painter->restore();
    }
};

class LogoMark final : public QWidget
{
public:
    LogoMark() { setFixedSize(5 * spacing::icon, 5 * spacing::icon); }

protected:
    void paintEvent(QPaintEvent *) override
    {
        QPainter painter(this);
        applicationIcon().paint(&painter, rect());
    }
};

} // namespace

WelcomePage::WelcomePage(RecentProjects &recent, QWidget *parent) : QWidget(parent)
{
    setBackgroundRole(QPalette::Base);
    setAutoFillBackground(true);

    QWidget *list = makeRecentList(recent);
    auto *row = rowLayout(this, spacing::section, 2 * spacing::section);
    row->addStretch(1);
    for (QWidget *part : {makeIntroduction(), list}) {
        part->setMaximumWidth(60 * fontMetrics().averageCharWidth());
        row->addWidget(part, 100);
    }
    row->addStretch(1);

    const auto showListIfAny = [list, &recent] { list->setVisible(recent.rowCount() > 0); };
    connect(&recent, &QAbstractItemModel::modelReset, this, showListIfAny);
    showListIfAny();
    recent.checkFolders();
}

QWidget *WelcomePage::makeIntroduction()
{
    auto *name = new TextLabel("Cairn");
    name->setFont(headingFont(2.6));
    auto *open = primaryButton(tr("Open a Project…"));
    auto *demo = new QPushButton(tr("Try the Demo"));
    demo->setObjectName("demo");
    connect(open, &QPushButton::clicked, this, &WelcomePage::browseRequested);
    connect(demo, &QPushButton::clicked, this, &WelcomePage::demoRequested);
    setFocusProxy(open);

    auto *buttons = rowLayout(nullptr, 0, spacing::normal);
    buttons->addWidget(open);
    buttons->addWidget(demo);
    buttons->addStretch();

    auto *promise = new TextLabel(tr("What your AI assistants were told, what they did, which "
                                     "lines they wrote and what your team learned."));
    QFont large = headingFont(1.2);
    large.setWeight(QFont::Normal);
    promise->setFont(large);

    auto *introduction = new QWidget;
    auto *column = columnLayout(introduction, 0, spacing::pane);
    column->addStretch(4);
    column->addWidget(new LogoMark);
    column->addWidget(name);
    column->addWidget(promise);
    column->addSpacing(spacing::pane);
    column->addLayout(buttons);
    column->addSpacing(spacing::pane);
    column->addWidget(new TextLabel(tr("You can also drop a folder here. Opening a project changes "
                                       "nothing in it and sends nothing anywhere."),
                                    Tone::Dim));
    column->addStretch(5);
    return introduction;
}

QWidget *WelcomePage::makeRecentList(RecentProjects &recent)
{
    auto *heading = new TextLabel(tr("Recent projects"), Tone::Dim);
    heading->setFont(headingFont());
    heading->setIndent(spacing::pane);

    auto *list = new QListView;
    list->setAccessibleName(heading->text());
    list->setModel(&recent);
    list->setItemDelegate(new RecentDelegate(list));
    list->setFrameShape(QFrame::NoFrame);
    list->viewport()->setAttribute(Qt::WA_Hover);
    list->viewport()->setCursor(Qt::PointingHandCursor);
    const auto choose = [this](const QModelIndex &index) {
        emit projectChosen(index.data(RecentProjects::PathRole).toString());
    };
    connect(list, &QListView::clicked, this, choose);
    connect(list, &QListView::activated, this, choose);

    QAction *forget = list->addAction(tr("Remove from This List"), QKeySequence::Delete);
    forget->setShortcutContext(Qt::WidgetShortcut);
    list->setContextMenuPolicy(Qt::ActionsContextMenu);
    connect(forget, &QAction::triggered, list, [list, &recent] {
        recent.remove(list->currentIndex().data(RecentProjects::PathRole).toString());
    });
    list->setMaximumHeight(std::max(6, recent.rowCount()) * list->sizeHintForRow(0)
                           + spacing::section);

    auto *pane = new QWidget;
    auto *column = columnLayout(pane, 0, spacing::normal);
    column->addStretch(4);
    column->addWidget(heading);
    column->addWidget(list, 1000);
    column->addStretch(5);
    return pane;
}

} // namespace cairn
