#pragma once

#include "content.h"

#include "engine/git/textdiff.h"

namespace cairn {

/// The first five are ctx's; ctx does not see the rest.
enum class DriftKind { Prompt, Tool, Parameter, Reasoning, Output, Model, Input, Environment };

/// "prompt_drift", "tool_drift", "param_drift", …
const char *nameOf(DriftKind kind);

/// Two runs side by side, with a step inserted in one not shifting all that follow.
struct Comparison
{
    struct Row
    {
        std::optional<Place> a; ///< Absent if only the other run has it.
        std::optional<Place> b;
        QList<DriftKind> drift; ///< Empty if both sides are the same.
    };

    /// A difference in a value, as opposed to a text: the model, a setting, a file changed.
    struct Setting
    {
        DriftKind kind;
        QString name; ///< A path into the manifest, such as "model.identifier", or of a file.
        QString a;    ///< Empty if that run has none.
        QString b;
    };

    QList<Setting> settings;
    QList<Row> rows; ///< Every place of both runs, in reading order.

    int count(DriftKind kind) const;
    bool hasDrift() const;
};

/// Reads no texts.
Result<Comparison> compareRuns(const Run &a, const Run &b);

/// What changed in a row: for Tool and Parameter drift in the call, for any other in the text.
Result<TextDiff> diffOf(const Comparison::Row &row, DriftKind kind, const OpenRun &a,
                        const OpenRun &b);

} // namespace cairn
