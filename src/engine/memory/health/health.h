#pragma once

#include "modelwindows.h"

#include "engine/memory/folder.h"
#include "engine/runs/content.h"

#include <QJsonObject>

namespace cairn::memory {

/// How full a chat's context is, and whether to hand off.
struct Health
{
    enum class Grade { Safe, Watch, Caution, Warning, Critical };
    /// Where `usedTokens` comes from. Only the first is not an estimate.
    enum class Basis {
        Usage,  ///< What the model reported for the run's last request.
        Text,   ///< A count of the run's text.
        Clock,  ///< The last chat pack, and a guess at the turns since it was sent.
        Caller, ///< A figure that someone gave.
    };
    enum class Window {
        Listed,
        Assumed,  ///< The model is not listed.
        Inferred, ///< The run has held more than the listed window.
    };

    QString model; ///< May be empty.
    qint64 maxTokens = ModelWindows::assumed;
    Window window = Window::Assumed;
    qint64 usedTokens = 0;
    qint64 turns = 0;
    Basis basis = Basis::Caller;

    qint64 reservedTokens() const;
    qint64 usableTokens() const { return maxTokens - reservedTokens(); }
    /// From 0 to 100.
    double saturation() const;
    Grade grade() const;

    /// For people, translated: the grade, what to do, and how far the figures can be trusted.
    QString gradeLabel() const;
    QString advice() const;
    QString basisText() const;
    /// pactx's health report, with `consumption.basis` and `model.window` added.
    QJsonObject toJson() const;
};

/// For a figure that the caller has.
Health healthAt(qint64 usedTokens, const QString &model, const ModelWindows &windows);

/// For the end of a run. It reads the run's texts only if the run records no usage. `model`, if
/// given, stands in for the run's own.
Result<Health> healthOf(const OpenRun &open, const ModelWindows &windows,
                        const QString &model = {});

/// pactx's record of the last chat pack that was sent (`current.json`), if there is a sound one.
std::optional<QJsonObject> currentSession(const Folder &folder);

/// For a chat of which only that record is known.
Health healthOf(const QJsonObject &session, const ModelWindows &windows, const QString &model = {},
                const QDateTime &now = QDateTime::currentDateTimeUtc());

} // namespace cairn::memory
