#include "board/glide.h"

#include <QtMath>

namespace
{
constexpr qreal CatchUpMs = 85, TurnMs = 35, BumpMs = 130, BumpReach = 0.14;

qreal headingOf(QPointF direction)
{
    return qRadiansToDegrees(std::atan2(direction.y(), direction.x()));
}

qreal headingOf(const mz_game &game, int way)
{
    return headingOf(toQt(mz_way_direction(&game.rules.maze->grid, mz_game_cell(&game), way)));
}
} // namespace

void Glide::reset(const mz_game *game)
{
    *this = {};
    m_game = game;
    m_shown = static_cast<qreal>(game->moves);
    mz_state next[MZ_MAX_WAYS];
    for (int way = mz_rules_successors(&game->rules, game->state, next) - 1; way >= 0; way--)
        if (next[way] != MZ_NO_STATE)
            m_heading = headingOf(*game, way);
}

void Glide::bump()
{
    m_bumpLeftMs = BumpMs;
}

QLineF Glide::lineOf(const mz_game &game, size_t move)
{
    const maze_map &maze = *game.rules.maze;
    const mz_cell from = mz_state_cell(&game.rules, mz_game_state_after(&game, move));
    mz_link links[MZ_MAX_WAYS];
    mz_links(&maze.grid, from, links);
    return {centreOf(maze, from), centreOf(maze, links[game.steps[move].way].to)};
}

qreal Glide::wantedHeading() const
{
    const auto move = static_cast<size_t>(m_shown);
    if (move < m_game->moves)
        return -lineOf(*m_game, move).angle();
    if (m_bumpLeftMs > 0 && m_game->facing >= 0)
        return headingOf(*m_game, m_game->facing);
    return m_heading;
}

bool Glide::advance(qreal ms)
{
    const auto moves = static_cast<qreal>(m_game->moves);
    const qreal turn = std::remainder(wantedHeading() - m_heading, 360);
    const qreal behind = moves - m_shown;
    const qreal stride = std::max(ms / MZ_USUAL_PACE_MS, behind * (1 - std::exp(-ms / CatchUpMs)));
    m_shown = std::min(moves, m_shown + stride);
    m_bumpLeftMs = std::max(0.0, m_bumpLeftMs - ms);
    const bool moving = m_shown < moves || m_bumpLeftMs > 0;
    if (moving)
        m_heading += turn * (1 - std::exp(-ms / TurnMs));
    else if (behind > 0 && m_game->facing == m_game->steps[m_game->moves - 1].way)
        m_heading = -lineOf(*m_game, m_game->moves - 1).angle();
    else
        m_heading += turn;
    return moving;
}

QPointF Glide::position() const
{
    const auto move = static_cast<size_t>(m_shown);
    if (move < m_game->moves)
        return lineOf(*m_game, move).pointAt(m_shown - static_cast<qreal>(move));
    const qreal reach = BumpReach * std::sin(MZ_PI * m_bumpLeftMs / BumpMs),
                angle = qDegreesToRadians(m_heading);
    return centreOf(*m_game->rules.maze, mz_game_cell(m_game)) +
           QPointF(std::cos(angle), std::sin(angle)) * reach;
}
