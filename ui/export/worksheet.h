#pragma once

#include "export/figure.h"
#include "export/pages.h"
#include "storage/recipe.h"

// Pages of random mazes, and then their answers in the same places.
class Worksheet
{
    Q_DECLARE_TR_FUNCTIONS(Worksheet)

public:
    static constexpr int mostMazes = 1000, largestSide = 200;
    static QList<int> layouts() { return {1, 2, 4, 6}; }

    Recipe recipe; // with its silhouette loaded
    bool rising = false;
    int count = 4, perPage = 4;
    QString title;
    bool nameLine = true, answers = false;

    // Each maze is made when its page is painted. The worksheet must outlive the pages.
    Pages pages() const;

    // Where a maze goes within a page's margins.
    QRectF mazeArea(const QRectF &page, int index) const;

private:
    int puzzlePages() const { return (count + perPage - 1) / perPage; }
    QRectF slot(const QRectF &page, int index) const;
    void paintFrame(QPainter &painter, const QRectF &area, int page) const;
    QString paintMaze(QPainter &painter, const QRectF &page, int index, bool answer) const;
};
