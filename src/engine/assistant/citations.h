#pragma once

#include "evidence.h"

namespace cairn::assistant {

struct Citation
{
    enum class Check {
        Holds,
        Malformed,
        NotSupplied, ///< It names lines that the model was not given.
        Unconfirmed, ///< The file's hash could not be found again afterwards.
    };

    Place place; ///< Untrusted unless it holds.
    Check check = Check::Malformed;

    bool holds() const { return check == Check::Holds; }
    /// For people.
    QString verdict() const;
    QJsonObject toJson() const;
};

/// A stretch of an answer: prose, or a citation as the model wrote it.
struct Part
{
    QString text;
    std::optional<Citation> citation;
};

/// Finds each "[path:L3-L8]" and checks it against the evidence. The parts add up to `text`.
QList<Part> partsOf(const QString &text, const Evidence &evidence);

} // namespace cairn::assistant
