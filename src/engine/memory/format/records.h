#pragma once

#include "document.h"

#include "engine/memory/memory.h"
#include "engine/memory/plan.h"

/// The files that hold requirements, decisions and terms. New files are in the current language.
namespace cairn::memory {

QList<Requirement> readRequirements(const Document &document);
/// The ids that have a heading in the body, be they in the frontmatter or not.
QStringList requirementHeadings(const Document &document);
/// `added` are Requirement items. The document must have frontmatter.
void editRequirements(Document &document, const QList<Item> &added, const QList<LinkChange> &links);
QByteArray newRequirementsFile();

Decision readDecision(const QString &path, const Document &document);
QString decisionPath(const QString &id);
QByteArray newDecisionFile(const Item &decision, const QString &date);
void markSuperseded(Document &document, const Item &supersession, const QString &date);

QList<Term> readGlossary(const Document &document);
void addTerms(Document &document, const QList<Item> &terms);
QByteArray newGlossaryFile();

/// The UTC day, as decisions record it.
QString today();

} // namespace cairn::memory
