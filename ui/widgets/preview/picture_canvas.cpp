#include "widgets/preview/picture_canvas.h"

#include "frontend/preview.h"
#include "render/sprites.h"

#include <QKeyEvent>
#include <QPainter>

namespace
{
constexpr int HandleSize = 34;
// These lie on somebody's photo, so they do not follow the theme.
constexpr QRgb FoundWall = qRgba(0, 160, 70, 150), FoundOutside = qRgba(40, 50, 70, 80),
               OutlineColour = qRgb(20, 110, 240);

class PreviewHandle : public QWidget
{
public:
    PreviewHandle(int which, QWidget *parent) : QWidget(parent), m_which(which)
    {
        setFixedSize(HandleSize, HandleSize);
        setFocusPolicy(Qt::StrongFocus);
        setCursor(Qt::SizeAllCursor);
    }

protected:
    void paintEvent(QPaintEvent *) override
    {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        const QPointF centre = QRectF(rect()).center();
        const bool isEnd = m_which >= PictureCanvas::Start;
        const qreal radius = isEnd ? 12 : 7;
        painter.setPen(QPen(QColor(OutlineColour), 2));
        painter.setBrush(QColor(255, 255, 255, isEnd ? 220 : 130));
        painter.drawEllipse(centre, radius, radius);
        if (m_which == PictureCanvas::Start)
            Sprites::portrait(painter, centre, 2 * radius, Sprites::Mood::Eager);
        else if (m_which == PictureCanvas::Cheese)
            Sprites::cheese(painter, centre, 2 * radius);
    }

private:
    int m_which;
};

// In the maze's own units.
void paintFoundMaze(QPainter &painter, const maze_map &maze)
{
    const mz_maze_facts facts = factsOf(maze);
    QImage cells(facts.size.x, facts.size.y, QImage::Format_ARGB32);
    QList<QLine> walls;
    for (int y = 0; y < cells.height(); y++)
        for (int x = 0; x < cells.width(); x++) {
            const mz_cell_kind kind = mz_cell_kind_at(&maze, {x, y});
            cells.setPixel(x, y,
                           kind == MZ_FLOOR_CELL   ? 0
                           : kind == MZ_BLOCK_CELL ? FoundWall
                                                   : FoundOutside);
        }
    const auto isWall = [&](maze_xy a, maze_xy b) {
        return !maze_is_open(&maze, a, b) &&
               (mz_cell_kind_at(&maze, a) == MZ_FLOOR_CELL || mz_cell_kind_at(&maze, b) == MZ_FLOOR_CELL);
    };
    for (int y = 0; !facts.blocks && y <= facts.size.y; y++)
        for (int x = 0; x <= facts.size.x; x++) {
            if (isWall({x, y}, {x - 1, y}))
                walls << QLine(x, y, x, y + 1);
            if (isWall({x, y}, {x, y - 1}))
                walls << QLine(x, y, x + 1, y);
        }
    painter.drawImage(0, 0, cells);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(QColor(FoundWall), 0.14));
    painter.drawLines(walls);
}
} // namespace

PictureCanvas::PictureCanvas(const QImage &picture) : m_picture(picture)
{
    m_picture.setDevicePixelRatio(1);
    setMinimumSize(300, 260);
    setCursor(Qt::CrossCursor);
    const std::array names{tr("Top left corner"),
                           tr("Top right corner"),
                           tr("Bottom right corner"),
                           tr("Bottom left corner"),
                           tr("Start"),
                           tr("Cheese")};
    for (size_t i = 0; i < m_handles.size(); i++) {
        m_handles[i] = new PreviewHandle(int(i), this);
        m_handles[i]->setObjectName("handle" + QString::number(i));
        m_handles[i]->setAccessibleName(names[i]);
        m_handles[i]->setToolTip(tr("%1: drag it, or move it with the arrow keys").arg(names[i]));
        m_handles[i]->installEventFilter(this);
    }
}

void PictureCanvas::showMaze(const maze_map *maze, const mz_corners &found)
{
    m_maze = maze;
    m_found = found;
    m_backdrop = {};
    update();
}

void PictureCanvas::showCorners(const mz_corners &corners)
{
    for (size_t i = 0; i < Start; i++)
        m_points[i] = toQt(corners.at[i]);
    placeHandles();
    update();
}

void PictureCanvas::showEnd(Handle end, std::optional<QPointF> point)
{
    m_points[end] = point;
    m_handles[end]->setVisible(m_maze != nullptr);
    placeHandles();
}

QTransform PictureCanvas::pictureToView() const
{
    const QSizeF room = QSizeF(size()) - QSizeF(HandleSize, HandleSize);
    const qreal scale = std::min(room.width() / m_picture.width(), room.height() / m_picture.height());
    return {scale,
            0,
            0,
            scale,
            (width() - scale * m_picture.width()) / 2,
            (height() - scale * m_picture.height()) / 2};
}

void PictureCanvas::placeHandles()
{
    constexpr int half = HandleSize / 2;
    for (size_t i = 0; i < m_handles.size(); i++) {
        const QPoint waiting(width() / 2 + (i == Start ? -half : half), 0);
        const QPoint centre = m_points[i] ? pictureToView().map(*m_points[i]).toPoint() : waiting;
        m_handles[i]->move(qBound(0, centre.x() - half, width() - HandleSize),
                           qBound(0, centre.y() - half, height() - HandleSize));
    }
}

bool PictureCanvas::eventFilter(QObject *watched, QEvent *event)
{
    const int handle = int(std::find(m_handles.begin(), m_handles.end(), watched) - m_handles.begin());
    const auto *widget = static_cast<QWidget *>(watched);
    const auto mouse = [event] { return static_cast<QMouseEvent *>(event); };
    switch (event->type()) {
    case QEvent::MouseButtonPress:
    case QEvent::MouseButtonDblClick:
        if (mouse()->button() == Qt::LeftButton)
            m_grip = mouse()->position() - QRectF(widget->rect()).center();
        return true;
    case QEvent::MouseMove:
        if (m_grip) {
            const QPointF at = mouse()->position() + widget->pos() - *m_grip;
            m_wasDragged = true;
            emit dragged(handle,
                         pictureToView().inverted().map(QPointF(qBound(0.0, at.x(), qreal(width())),
                                                                qBound(0.0, at.y(), qreal(height())))));
        }
        return true;
    case QEvent::MouseButtonRelease:
        m_grip.reset();
        if (std::exchange(m_wasDragged, false))
            emit dropped(handle);
        return true;
    case QEvent::KeyPress: {
        const auto *key = static_cast<QKeyEvent *>(event);
        const QPoint step((key->key() == Qt::Key_Right) - (key->key() == Qt::Key_Left),
                          (key->key() == Qt::Key_Down) - (key->key() == Qt::Key_Up));
        if (!step.isNull())
            emit nudged(handle, step * (key->modifiers().testFlag(Qt::ShiftModifier) ? 8 : 1));
        return !step.isNull();
    }
    default:
        return false;
    }
}

void PictureCanvas::mousePressEvent(QMouseEvent *event)
{
    if (event->button() == Qt::LeftButton)
        emit clicked(pictureToView().inverted().map(event->position()));
}

void PictureCanvas::resizeEvent(QResizeEvent *)
{
    m_scaled = m_backdrop = {};
    placeHandles();
}

void PictureCanvas::paintBackdrop()
{
    const QRectF area = pictureToView().mapRect(QRectF(m_picture.rect()));
    const qreal ratio = devicePixelRatio();
    if (m_scaled.isNull())
        m_scaled = QPixmap::fromImage(m_picture.scaled((area.size() * ratio).toSize(), Qt::IgnoreAspectRatio,
                                                       Qt::SmoothTransformation));
    m_backdrop = QPixmap(size() * ratio);
    m_backdrop.setDevicePixelRatio(ratio);
    m_backdrop.fill(Qt::transparent);
    QPainter painter(&m_backdrop);
    painter.fillRect(area, Qt::white);
    painter.drawPixmap(area, m_scaled, m_scaled.rect());
    QPolygonF outline;
    for (const mz_point &corner : m_found.at)
        outline << toQt(corner);
    if (QTransform onto; m_maze && QTransform::squareToQuad(outline, onto)) {
        const maze_xy cells = maze_size(m_maze);
        painter.setTransform(QTransform::fromScale(1.0 / cells.x, 1.0 / cells.y) * onto * pictureToView());
        paintFoundMaze(painter, *m_maze);
    }
}

void PictureCanvas::paintEvent(QPaintEvent *)
{
    if (m_backdrop.isNull())
        paintBackdrop();
    QPainter painter(this);
    painter.drawPixmap(0, 0, m_backdrop);
    QPolygonF outline;
    for (size_t i = 0; i < Start; i++)
        outline << m_points[i].value_or(QPointF());
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(QColor(OutlineColour), 1.5, Qt::DashLine));
    painter.drawPolygon(pictureToView().map(outline));
}
