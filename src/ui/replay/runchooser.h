#pragma once

#include "model/packs/packlisting.h"

#include <QWidget>

namespace cairn {

class PackListView;
class SearchField;
class TextLabel;

/// The project's stored runs, to pick one from.
class RunChooser final : public QWidget
{
    Q_OBJECT

public:
    explicit RunChooser(ProjectSession &session, QWidget *parent = nullptr);

    /// The newest run that wrote files, or else the newest; null if there is none.
    ObjectId suggestion() const;

signals:
    void chosen(const cairn::ObjectId &pack);
    void dismissed();

protected:
    void keyPressEvent(QKeyEvent *event) override;

private:
    void search(const QString &text);
    void showHits(const std::optional<Result<SearchHits>> &hits);

    ProjectSession &m_session;
    PackFilterModel *m_packs;
    SearchField *m_field;
    TextLabel *m_notice;
    PackListView *m_list;
    Job m_searching;
};

} // namespace cairn
