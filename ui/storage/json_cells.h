#pragma once

#include "frontend/cell_list.h"

#include <QCoreApplication>
#include <QJsonObject>

// Another program's JSON maze, as cells with four walls each, in the core's types. Only their form is checked
// here.
class JsonCells
{
    Q_DECLARE_TR_FUNCTIONS(JsonCells)

public:
    // Whether the text has a key for a cell's top wall.
    static bool areNamedIn(const QByteArray &json);

    explicit JsonCells(const QJsonValue &root);
    Q_DISABLE_COPY_MOVE(JsonCells)
    ~JsonCells() = default;

    bool found = false;
    mz_cell_list list{};
    QString problem;

private:
    void search(const QJsonValue &value, const QJsonObject &owner, int depth);
    void readCells(const QJsonArray &entries, const QJsonObject &owner);
    void readEnds(const QJsonObject &owner);

    QList<mz_listed_cell> m_cells;
};
