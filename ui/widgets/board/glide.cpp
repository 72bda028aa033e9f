#include "widgets/board/glide.h"

#include <QtMath>

namespace
{
constexpr qreal CatchUpMs = 85, TurnMs = 35, BumpMs = 130, BumpReach = 0.14;

qreal headingOf(const mz_game &game, int way)
{
    const mz_point direction = mz_way_direction(&game.rules.maze->grid, mz_game_cell(&game), way);
    return qRadiansToDegrees(std::atan2(direction.y, direction.x));
}

// A step back is walked backwards.
qreal headingIn(const mz_game &game, size_t step)
{
    return (game.steps[step].way == MZ_STEP_BACK ? 180 : 0) - Glide::lineOf(game, step).angle();
}
} // namespace

void Glide::reset(const mz_game *game)
{
    *this = {};
    m_game = game;
    m_shown = static_cast<qreal>(game->step_count);
    mz_state next[MZ_MAX_WAYS];
    for (int way = mz_rules_successors(&game->rules, game->state, next) - 1; way >= 0; way--)
        if (next[way] != MZ_NO_STATE)
            m_heading = headingOf(*game, way);
}

void Glide::bump()
{
    m_bumpLeftMs = BumpMs;
}

QLineF Glide::lineOf(const mz_game &game, size_t step)
{
    mz_cell from = 0, to = 0;
    mz_game_stride(&game, step, &from, &to);
    return {centreOf(*game.rules.maze, from), centreOf(*game.rules.maze, to)};
}

QPointF Glide::positionAfter(const mz_game &game, qreal steps)
{
    const auto whole = static_cast<size_t>(steps);
    if (whole >= game.step_count)
        return centreOf(*game.rules.maze, mz_game_cell(&game));
    return lineOf(game, whole).pointAt(steps - static_cast<qreal>(whole));
}

qreal Glide::wantedHeading() const
{
    const auto step = static_cast<size_t>(m_shown);
    if (step < m_game->step_count)
        return headingIn(*m_game, step);
    return m_bumpLeftMs > 0 && m_game->facing >= 0 ? headingOf(*m_game, m_game->facing) : m_heading;
}

bool Glide::advance(qreal ms)
{
    const auto steps = static_cast<qreal>(m_game->step_count);
    const qreal turn = std::remainder(wantedHeading() - m_heading, 360);
    const qreal behind = steps - m_shown;
    const qreal stride = std::max(ms / qreal(MZ_USUAL_PACE_MS), behind * (1 - std::exp(-ms / CatchUpMs)));
    m_shown = std::min(steps, m_shown + stride);
    m_bumpLeftMs = std::max(0.0, m_bumpLeftMs - ms);
    const bool moving = m_shown < steps || m_bumpLeftMs > 0;
    if (moving)
        m_heading += turn * (1 - std::exp(-ms / TurnMs));
    else
        m_heading = behind > 0 ? headingIn(*m_game, m_game->step_count - 1) : m_heading + turn;
    return moving;
}

QPointF Glide::position() const
{
    const qreal reach = BumpReach * std::sin(MZ_PI * m_bumpLeftMs / BumpMs),
                angle = qDegreesToRadians(m_heading);
    return positionAfter(*m_game, m_shown) + QPointF(std::cos(angle), std::sin(angle)) * reach;
}
