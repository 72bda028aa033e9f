#pragma once

#include <QIcon>

#include <functional>

// An icon that is painted afresh at whatever size and scaling it is shown.
QIcon paintedIcon(std::function<void(QPainter &, const QRectF &)> paint);
