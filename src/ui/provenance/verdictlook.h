#pragma once

#include "engine/provenance/verification.h"
#include "ui/widgets/theme.h"

namespace cairn {

/// How a finding is shown: always a shape with the colour.
struct Glyph
{
    QString icon;
    Tone tone = Tone::Dim;
};

Glyph glyphOf(FileVerdict verdict);
Glyph glyphOf(Vouching vouching);
Glyph glyphOf(Check::State state);

/// A heading, and what it means for the reader.
struct Finding
{
    Glyph glyph;
    QString title;
    QString sentence;
};

/// What the hashes show, and who vouches: two findings, never one.
Finding integrityFinding(const Verification &verification);
Finding vouchingFinding(const Verification &verification);

/// One of the engine's clauses as a sentence of its own.
QString sentenceOf(const QString &clause);

} // namespace cairn
