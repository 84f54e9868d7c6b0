#pragma once

#include "model/server/requestlog.h"

#include <QStackedWidget>

namespace cairn {

/// The requests to the window's server, as they come.
class RequestsPane final : public QStackedWidget
{
    Q_OBJECT

public:
    explicit RequestsPane(RequestLog &log, QWidget *parent = nullptr);
};

} // namespace cairn
