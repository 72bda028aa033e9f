#include "text/json_text.h"

#include <QJsonArray>
#include <QJsonDocument>

QByteArray jsonText(const QString &text)
{
    return QJsonDocument(QJsonArray{text}).toJson(QJsonDocument::Compact).mid(1).chopped(1);
}

QByteArray jsonPlace(maze_xy place)
{
    return '[' + QByteArray::number(place.x) + ", " + QByteArray::number(place.y) + ']';
}

QByteArray jsonMoves(const maze_route *route)
{
    return route && maze_route_verdict(route) == MAZE_FOUND ? QByteArray::number(mz_route_length(route))
                                                            : QByteArray("null");
}

QByteArray plainPlace(maze_xy place)
{
    return QByteArray::number(place.x) + ',' + QByteArray::number(place.y);
}
