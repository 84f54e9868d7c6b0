#pragma once

#include "engine/runs/content.h"

namespace cairn {

/// One place of a run, on one line. Its texts are safe to show.
struct PlaceLine
{
    QString icon;
    std::optional<int> number; ///< A step's position, from 0 as on the command line.
    QString label;
    QString subject;
    bool failed = false;

    QString toText() const { return QString(label + ' ' + subject).trimmed(); }
};

/// The first words of texts, by their id.
using Previews = QHash<ObjectId, QString>;

/// Reads the system prompt and the prompts, which have no subject of their own.
Previews previewsOf(const OpenRun &run);
QString previewOf(QByteArrayView text);

/// Without a subject, unless `name`, the role or the file's name, is one.
PlaceLine lineOfPart(Place::Part part, const QString &name);
PlaceLine lineOfStep(const Step &step, int position);
PlaceLine lineOfPlace(const Run &run, Place place, const Previews &previews);

QString iconNameOfCall(Action action, bool failed);
/// The role, the tool or the file's name.
QString nameAt(const Run &run, Place place);

} // namespace cairn
