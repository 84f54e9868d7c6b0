#pragma once

#include <QCoreApplication>

namespace cairn {

/// The translation context of code that is not a QObject: `Tr::tr("…")`.
struct Tr
{
    Q_DECLARE_TR_FUNCTIONS(cairn::Tr)
};

} // namespace cairn
