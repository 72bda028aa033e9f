#pragma once

#include "handles/handles.h"
#include "render/theme.h"

#include <QHash>
#include <QPainter>

// The one painter of the core's scenes, for the board, pictures and paper. The QPainter is in maze units.
//     mz_scene_board(ScenePainter(painter, area), maze);
class ScenePainter
{
public:
    ScenePainter(QPainter &painter, const QRectF &area, const Theme &theme = Theme::current(),
                 const maze_monitor *monitor = nullptr);
    Q_DISABLE_COPY_MOVE(ScenePainter)
    ~ScenePainter();

    operator const mz_scene *() const { return &m_scene; }

    // The whole maze, centred on a transparent picture.
    static QPixmap thumbnail(const maze_map &maze, QSize size, qreal pixelRatio);

private:
    void lines(const mz_pen &pen, const mz_side *sides, size_t count);
    void dots(const mz_pen &pen, const mz_point *centres, size_t count);
    void boxes(const mz_pen &pen, const mz_box *boxes, size_t count);
    void polygon(const mz_pen &pen, const mz_side *sides, size_t count);
    void sprite(const mz_sprite &sprite);
    void raster(const mz_raster &raster);
    void veil(const mz_veil &veil);
    void clip(const mz_box *box);
    void takePen(const mz_pen &pen);
    QBrush brushOf(const mz_pen &pen);

    QPainter &m_painter;
    const QTransform m_fromMaze;
    const mz_palette m_palette;
    mz_scene m_scene;
    QHash<QByteArray, QImage> m_stamps; // of sprites that are repeated
    QImage m_hatch;
};
