#pragma once

#include "engine/provenance/report/report.h"
#include "ui/widgets/taskdialog.h"

class QCheckBox;
class QComboBox;
class QLineEdit;
class QRadioButton;

namespace cairn {

/// Writes an audit report on a folder or file, on a pack, or on a range of commits.
class ReportDialog final : public TaskDialog
{
    Q_OBJECT

public:
    /// `path` is empty for the whole project; `pack` is the one to offer, if any.
    ReportDialog(QString projectRoot, const QString &path, const ObjectId &pack, QWidget *parent);

    /// What choosing a file leads to.
    void saveAs(const QString &file);

signals:
    /// `news` is a few translated sentences.
    void saved(const QString &file, const QString &news, bool needsAttention);

private:
    void listPacks(const ObjectId &chosen);
    ReportRequest request() const;

    QString m_root;
    QRadioButton *m_onPath;
    QRadioButton *m_onPack;
    QRadioButton *m_onCommits;
    QLineEdit *m_path;
    QComboBox *m_packs;
    QLineEdit *m_range;
    QComboBox *m_format;
    QCheckBox *m_withTexts;
    QCheckBox *m_requireSignature;
    Job m_listing;
};

} // namespace cairn
