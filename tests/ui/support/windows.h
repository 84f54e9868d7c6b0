#pragma once

#include "support/testing.h"

#include <QAbstractButton>
#include <QAction>

namespace cairn::testing {

/// Markup, an escape sequence and a bidirectional override, and how a widget must show them.
extern const QString hostileText;
extern const QString hostileTextShown;

/// Shows a widget at 1280 × 720, as the active window.
void showWindow(QWidget &widget);
/// If CAIRN_TEST_SHOTS names a folder, saves <name>-light.png and <name>-dark.png there.
void saveShots(QWidget &widget, const QString &name);

/// The visible button, or the action, with this text; null if there is none.
QAbstractButton *buttonNamed(const QWidget &parent, const QString &text);
QAction *actionNamed(const QWidget &parent, const QString &text);
/// The texts of all visible labels, one a line.
QString labelsOf(const QWidget &parent);
/// Drags files, or else text, onto a widget. False if it refuses them.
bool dropOn(QWidget &widget, const QStringList &paths, const QString &text = {});

} // namespace cairn::testing
