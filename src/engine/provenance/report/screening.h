#pragma once

#include "report.h"
#include "reportlimits.h"

#include "engine/base/secrets.h"

namespace cairn {

/// The way by which every text enters a report. It masks before it shortens, since half a key is no
/// longer recognised as one.
class Screening
{
public:
    explicit Screening(const QString &projectRoot) : m_allowed(secrets::Allowed::load(projectRoot))
    {}

    QString text(const QString &whole, qsizetype longest);
    QString line(const QString &whole);
    /// For a title or a step's subject, which was shortened when it was imported.
    QString shortenedLine(QString start);
    /// Draws on one allowance of lines for the whole report. Without `isShown`, it only counts.
    ShownDiff diff(const TextDiff &whole, bool isShown);

    int maskedSecrets() const { return int(m_masked.size()); }
    int possibleSecrets() const { return int(m_guessed.size()); }

private:
    QList<secrets::Finding> scan(QByteArrayView bytes);
    void maskLines(TextDiff &hunks);

    secrets::Allowed m_allowed;
    QSet<QString> m_masked;
    QSet<QString> m_guessed;
    qsizetype m_diffLinesLeft = limits::reportAllDiffLines;
};

} // namespace cairn
