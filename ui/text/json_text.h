// JSON is spelled here because QJsonObject sorts its keys, and cannot stream a route of millions of moves.
#pragma once

#include "handles/handles.h"

QByteArray jsonText(const QString &text);
QByteArray jsonPlace(maze_xy place);
// null if there is no route, or no way.
QByteArray jsonMoves(const maze_route *route);

// As x,y.
QByteArray plainPlace(maze_xy place);
