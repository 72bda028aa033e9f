#include "board/play_board.h"

#include "board/key_hints.h"
#include "paint/maze_painter.h"

#include <QMouseEvent>

namespace
{
constexpr qreal LeastPlayableScale = 11;
constexpr size_t HintMoves = 6;
constexpr int FrameMs = 16;
} // namespace

PlayBoard::PlayBoard(QWidget *parent) : BoardView(parent)
{
    setAccessibleName(tr("Maze"));
    setFocusPolicy(Qt::StrongFocus);
}

void PlayBoard::setGame(const mz_game *game)
{
    m_game = game;
    m_help.reset();
    m_frames.stop();
    m_glide.reset(game);
    setMaze(game->rules.maze);
    fitOrShow(m_glide.position(), LeastPlayableScale);
    update();
}

bool PlayBoard::isOnHint() const
{
    const mz_cell *cells = m_help->cells.items, *end = cells + std::min(m_helpMoves, m_help->cells.count);
    return std::find(cells, end, mz_game_cell(m_game)) != end;
}

void PlayBoard::gameChanged(mz_events events)
{
    if (!(events & (MZ_MOVED | MZ_BUMPED)))
        return;
    if (events & MZ_BUMPED)
        m_glide.bump();
    if (m_help && m_helpMoves == HintMoves && !isOnHint()) {
        m_help.reset();
        update();
    }
    if (!m_frames.isActive()) {
        m_sinceFrame.start();
        m_frames.start(FrameMs, Qt::PreciseTimer, this);
    }
}

void PlayBoard::showRoute(Route route)
{
    m_help = std::move(route);
    m_helpMoves = SIZE_MAX;
    update();
}

void PlayBoard::showHint(Route route)
{
    showRoute(std::move(route));
    m_helpMoves = HintMoves;
}

void PlayBoard::timerEvent(QTimerEvent *event)
{
    if (event->timerId() == m_frames.timerId())
        advance(static_cast<qreal>(m_sinceFrame.restart()));
    else
        BoardView::timerEvent(event);
}

void PlayBoard::advance(qreal ms)
{
    QRectF changed = mouseArea();
    const auto first = static_cast<size_t>(m_glide.shown());
    if (!m_glide.advance(ms))
        m_frames.stop();
    for (size_t move = first; move < static_cast<size_t>(m_glide.shown()); move++) {
        const QLineF line = Glide::lineOf(*m_game, move);
        changed |= QRectF(line.p1(), line.p2()).normalized().adjusted(-0.5, -0.5, 0.5, 0.5);
    }
    updateArea(changed | mouseArea());
    keepInView(m_glide.position());
}

qreal PlayBoard::mouseSize() const
{
    return std::max(maze()->blocks ? 1.55 : 1.25, MazePainter::leastSpritePixels / scale());
}

QRectF PlayBoard::mouseArea() const
{
    const qreal reach = mz_is_square(&maze()->grid) ? mouseSize() : KeyHints::reach(scale());
    return {m_glide.position() - QPointF(reach, reach), QSizeF(2 * reach, 2 * reach)};
}

void PlayBoard::paintTrail(QPainter &painter, const QRectF &area) const
{
    const QRectF near = area.adjusted(-2, -2, 2, 2);
    const qreal shown = m_glide.shown();
    QList<QLineF> lines;
    for (size_t move = 0; static_cast<qreal>(move) < shown; move++) {
        QLineF line = Glide::lineOf(*m_game, move);
        if (!near.contains(line.p1()))
            continue;
        line.setP2(line.pointAt(std::min(1.0, shown - static_cast<qreal>(move))));
        lines.append(line);
    }
    painter.setPen(QPen(Theme::current().trail, std::max(0.2, 1.5 / scale()), Qt::SolidLine, Qt::RoundCap));
    painter.drawLines(lines);
}

void PlayBoard::paintOverlay(QPainter &painter, const QRectF &area)
{
    if (!m_game)
        return;
    const Theme &theme = Theme::current();
    paintTrail(painter, area);
    if (m_help)
        MazePainter::route(painter, *m_help, m_helpMoves, area,
                           m_helpMoves == HintMoves ? theme.hint : theme.route);
    BoardView::paintOverlay(painter, area);
    Sprites::mouse(painter, m_glide.position(), mouseSize(), m_glide.pose());
    const bool arrived = static_cast<size_t>(m_glide.shown()) == m_game->moves;
    if (arrived && !mz_is_square(&maze()->grid) && !mz_game_is_over(m_game))
        KeyHints::paint(painter, *maze(), mz_game_cell(m_game), scale());
}

QPointF PlayBoard::pointOfInterest() const
{
    return m_game ? m_glide.position() : QPointF();
}

void PlayBoard::pointerPressed(QPointF point, QMouseEvent *event)
{
    pointerMoved(point, event);
}

void PlayBoard::pointerMoved(QPointF point, QMouseEvent *event)
{
    if (event->buttons() & Qt::LeftButton)
        emit pointedAt(point);
}
