#pragma once

#include <QVariant>

/// The user's settings, for the UI thread. They are read once, as the program starts, and written
/// in the background. Keys look like "window/geometry".
namespace cairn::preferences {

QVariant value(const QString &key, const QVariant &fallback = {});
/// An invalid value removes the key.
void setValue(const QString &key, const QVariant &value);
/// Blocks until everything is written. It is called when the program ends.
void flush();

} // namespace cairn::preferences
