#pragma once

#include "model/packs/relations.h"

#include <QWidget>

class QHBoxLayout;

namespace cairn {

class ContextGauge;
class ElidedLabel;
class HashLabel;
class TextLabel;

/// What a run is, in a few lines: its title, its facts, and the runs that it is tied to.
class RunHeader final : public QWidget
{
    Q_OBJECT

public:
    explicit RunHeader(QWidget *parent = nullptr);

    /// Gives an action on the whole run a button beside the title.
    void addRunAction(QAction *action);
    /// `conversation` is null while it is loading.
    void setRun(const PackEntry &entry, const Conversation *conversation);
    void setRelations(const QList<Relation> &relations);

signals:
    void linkActivated(const cairn::Link &link);

private:
    ElidedLabel *m_title;
    HashLabel *m_hash;
    QHBoxLayout *m_actions;
    TextLabel *m_facts;
    ContextGauge *m_gauge;
    TextLabel *m_notes;
    QWidget *m_relationRow;
    QList<Relation> m_relations;
};

} // namespace cairn
