#include "widgets/board/play_board.h"

#include "render/item_sprites.h"
#include "render/maze_painter.h"
#include "render/round_pen.h"
#include "storage/preferences.h"
#include "widgets/board/key_hints.h"

#include <QMouseEvent>

namespace
{
constexpr qreal LeastPlayableScale = 11, GhostOpacity = 0.45;
constexpr size_t HintMoves = 6;
constexpr int FrameMs = 16;

// A key's outline is dark, so on a dark floor its shape needs something pale behind it.
void lightKeys(QPainter &painter, const mz_rules &rules, mz_state state)
{
    const Theme &theme = Theme::current();
    if (theme.floor.lightness() > theme.text.lightness())
        return;
    const maze_map &maze = *rules.maze;
    RoundPen pen(painter, theme.petal, MazePainter::findableSize(painter, maze.blocks ? 1 : 0.8));
    for (const mz_item *item = maze.items; item != maze.items + maze.item_count; ++item)
        if (item->kind == MZ_KEY && !mz_rules_holds(&rules, state, *item))
            pen.dot(centreOf(maze, item->cell));
}
} // namespace

PlayBoard::PlayBoard(QWidget *parent) : BoardView(parent)
{
    setAccessibleName(tr("Maze"));
    setFocusPolicy(Qt::StrongFocus);
    setContextMenuPolicy(Qt::PreventContextMenu);
}

void PlayBoard::setMatch(const Match &match)
{
    m_match = &match;
    m_help.reset();
    m_frames.stop();
    m_ghostSteps = match.ghost ? mz_game_steps_by(match.ghost.get(), game().elapsed_ms) : 0;
    m_glide.reset(&game());
    m_darkness.reset(game());
    setMinimapSecret(isDark());
    setMaze(match.maze.get());
    fitOrShow(m_glide.position(), LeastPlayableScale);
    update();
}

bool PlayBoard::isDark() const
{
    return m_match->maze->details.dark && !mz_game_is_won(&game());
}

bool PlayBoard::isOnHint() const
{
    const mz_cell *cells = m_help->cells.items, *end = cells + std::min(m_helpMoves, m_help->cells.count);
    return std::find(cells, end, mz_game_cell(&game())) != end;
}

bool PlayBoard::isGhostRunning() const
{
    return m_match->ghost && game().phase == MZ_RUNNING &&
           m_ghostSteps < static_cast<qreal>(m_match->ghost->step_count);
}

std::optional<QPointF> PlayBoard::ghostPosition() const
{
    return isGhostRunning() ? std::optional(Glide::positionAfter(*m_match->ghost, m_ghostSteps))
                            : std::nullopt;
}

void PlayBoard::gameChanged(mz_events events)
{
    if (const auto before = ghostPosition()) {
        m_ghostSteps = mz_game_steps_by(m_match->ghost.get(), game().elapsed_ms);
        if (Preferences::current().reducedMotion)
            m_ghostSteps = std::ceil(m_ghostSteps);
        updateArea(areaRound(*before));
        updateArea(areaRound(ghostPosition().value_or(*before)));
    }
    const bool hintUsed = (events & MZ_MOVED) && m_help && m_helpMoves == HintMoves && !isOnHint();
    if (hintUsed || (events & MZ_WON))
        m_help.reset();
    if (hintUsed || (events & (MZ_WON | MZ_LOST | MZ_MARKED)))
        update();
    if (events & MZ_BUMPED)
        m_glide.bump();
    if ((events & (MZ_MOVED | MZ_BUMPED)) && Preferences::current().reducedMotion) {
        advance(std::numeric_limits<float>::max());
    } else if ((events & (MZ_MOVED | MZ_BUMPED)) && !m_frames.isActive()) {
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
    const auto held = [this] { return mz_state_held(&game().rules, m_glide.shownState()); };
    const quint32 heldBefore = held();
    const auto first = static_cast<size_t>(m_glide.shown());
    QRectF changed = areaRound(m_glide.position());
    if (!m_glide.advance(ms))
        m_frames.stop();
    for (size_t step = first; step < static_cast<size_t>(m_glide.shown()); step++) {
        const QLineF line = Glide::lineOf(game(), step);
        changed |= QRectF(line.p1(), line.p2()).normalized().adjusted(-0.5, -0.5, 0.5, 0.5);
    }
    changed |= m_darkness.follow(game(), static_cast<size_t>(qRound64(m_glide.shown())));
    updateArea(changed | areaRound(m_glide.position()));
    if (held() != heldBefore)
        update(); // doors open wherever they are
    keepInView(m_glide.position());
}

qreal PlayBoard::mouseSize() const
{
    // Where cells are small it overflows them, so as to keep its character.
    return std::max(std::clamp(40 / scale(), 1.15, maze()->blocks ? 1.6 : 1.3),
                    MazePainter::leastSpritePixels / scale());
}

QRectF PlayBoard::areaRound(QPointF mouse) const
{
    const qreal reach = mz_is_square(&maze()->grid) ? mouseSize() : KeyHints::reach(scale());
    return {mouse - QPointF(reach, reach), QSizeF(2 * reach, 2 * reach)};
}

void PlayBoard::paintTrail(QPainter &painter, const QRectF &area) const
{
    const QRectF nearby = area.adjusted(-2, -2, 2, 2);
    const qreal shown = m_glide.shown();
    // After a win it is broad, so that the shortest route can lie on top of it.
    RoundPen pen(painter, Theme::current().trail,
                 std::max(game().phase == MZ_SOLVED ? 0.55 : 0.2, 1.5 / scale()));
    for (size_t step = 0; static_cast<qreal>(step) < shown; step++) {
        const QLineF line = Glide::lineOf(game(), step);
        if (nearby.contains(line.p1()))
            pen.line({line.p1(), line.pointAt(std::min(1.0, shown - static_cast<qreal>(step)))});
    }
}

void PlayBoard::paintGhost(QPainter &painter) const
{
    const auto position = ghostPosition();
    if (!position)
        return;
    painter.setOpacity(GhostOpacity);
    Sprites::mouse(
        painter, *position, mouseSize(),
        {-Glide::lineOf(*m_match->ghost, static_cast<size_t>(m_ghostSteps)).angle(), m_ghostSteps});
    painter.setOpacity(1);
}

void PlayBoard::paintOverlay(QPainter &painter, const QRectF &area)
{
    if (!m_match)
        return;
    const Theme &theme = Theme::current();
    const auto paintHelp = [&] {
        if (m_help)
            MazePainter::route(painter, *m_help, m_helpMoves, area,
                               m_helpMoves == HintMoves ? theme.hint : theme.route);
    };
    paintTrail(painter, area);
    if (game().phase == MZ_SOLVED)
        MazePainter::route(painter, *m_match->shortest, SIZE_MAX, area, theme.route);
    if (!isDark())
        paintHelp();
    lightKeys(painter, game().rules, m_glide.shownState());
    MazePainter::items(painter, *maze(), area, &game().rules, m_glide.shownState());
    paintGhost(painter);
    if (isDark()) {
        m_darkness.paint(painter, *maze(), area, scale());
        paintHelp();
    }
    for (size_t i = 0; i < game().markers.count; i++)
        Sprites::marker(painter, centreOf(*maze(), game().markers.items[i]),
                        MazePainter::findableSize(painter, 0.9));
    Sprites::mouse(painter, m_glide.position(), mouseSize(), m_glide.pose());
    const bool arrived = static_cast<size_t>(m_glide.shown()) == game().step_count;
    if (arrived && !mz_is_square(&maze()->grid) && !mz_game_is_over(&game()))
        KeyHints::paint(painter, *maze(), mz_game_cell(&game()), scale());
}

QPointF PlayBoard::pointOfInterest() const
{
    return m_match ? m_glide.position() : QPointF();
}

void PlayBoard::pointerPressed(QPointF point, QMouseEvent *event)
{
    const mz_cell cell = mz_cell_at(&maze()->grid, toCore(point));
    if (event->button() != Qt::RightButton)
        pointerMoved(point, event);
    else if (cell != MZ_NO_CELL && (!isDark() || m_darkness.hasSeen(cell)))
        emit markerAskedFor(cell);
}

void PlayBoard::pointerMoved(QPointF point, QMouseEvent *event)
{
    if (event->buttons() & Qt::LeftButton)
        emit pointedAt(point);
}
