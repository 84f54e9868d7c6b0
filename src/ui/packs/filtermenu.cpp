#include "filtermenu.h"

#include "model/common/formats.h"

#include <QActionGroup>
#include <QMenu>

namespace cairn {
namespace {

QString periodName(int days)
{
    return days == 1 ? Tr::tr("Last 24 Hours") : Tr::tr("Last %1 Days").arg(days);
}

QList<std::pair<bool ListFilter::*, QString>> filterSwitches()
{
    return {{&ListFilter::withErrors, Tr::tr("With Errors")},
            {&ListFilter::changedFiles, Tr::tr("Changed Files")},
            {&ListFilter::olderPacks, Tr::tr("Older Packs Too")}};
}

} // namespace

void fillFilterMenu(QMenu &menu, const ListFilter &filter, const PackListModel &list,
                    const std::function<void(const ListFilter &)> &choose)
{
    qDeleteAll(menu.findChildren<QMenu *>(Qt::FindDirectChildrenOnly));
    menu.clear();
    const auto addChoice = [&](QMenu &into, const QString &text, auto member, const auto &value) {
        ListFilter changed = filter;
        changed.*member = value;
        QAction *action = into.addAction(formats::menuText(text), [=] { choose(changed); });
        action->setCheckable(true);
        action->setChecked(changed == filter);
        return action;
    };
    const auto addValues = [&](const QString &title, auto member, PackListModel::Column column) {
        QMenu &values = *menu.addMenu(title);
        auto *group = new QActionGroup(&values);
        group->addAction(addChoice(values, Tr::tr("All"), member, QString()));
        for (const QString &value : list.valuesOf(column))
            group->addAction(addChoice(values, value, member, value));
    };
    addValues(Tr::tr("Agent"), &ListFilter::agent, PackListModel::Agent);
    addValues(Tr::tr("Model"), &ListFilter::model, PackListModel::Model);

    QMenu &periods = *menu.addMenu(Tr::tr("Time"));
    auto *group = new QActionGroup(&periods);
    for (const int days : {0, 1, 7, 30, 365}) {
        group->addAction(addChoice(periods, days == 0 ? Tr::tr("Any Time") : periodName(days),
                                   &ListFilter::time, FilteredTime{.lastDays = days}));
    }
    periods.addSeparator();
    QMenu *month = nullptr;
    for (const QDate day : list.days()) {
        //: A month in a menu; the letters are those of QDate::toString()
        const QString title = QLocale().toString(day, Tr::tr("MMMM yyyy"));
        if (!month || month->title() != title)
            month = periods.addMenu(title);
        group->addAction(addChoice(*month, QLocale().toString(day), &ListFilter::time,
                                   FilteredTime{.day = day}));
    }

    menu.addSeparator();
    for (const auto &[member, name] : filterSwitches())
        addChoice(menu, name, member, !(filter.*member))->setChecked(filter.*member);
}

QString describe(const ListFilter &filter)
{
    QStringList parts{filter.agent, filter.model, QLocale().toString(filter.time.day),
                      filter.time.lastDays > 0 ? periodName(filter.time.lastDays) : QString()};
    for (const auto &[member, name] : filterSwitches())
        parts << (filter.*member ? name : QString());
    parts.removeAll(QString());
    return parts.join(" · ");
}

} // namespace cairn
