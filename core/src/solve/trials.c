#include "solve/trials.h"

#include "solve/explorer.h"

/* What making an explorer costs, in worlds, besides its items and its planes. */
enum { SETUP_COST = 32 };

typedef struct trial {
    mz_explorer explorer;
    mz_word *visited;
} trial;

static bool note_visits(void *context, mz_node from, mz_node to, const mz_turn *turn)
{
    (void)from;
    (void)to;
    const trial *job = context;
    const mz_rules *rules = &job->explorer.rules;
    for (int who = MZ_THE_MOUSE; who < rules->actor_count; who++)
        for (mz_hops hops = mz_hops_of(&rules->maze->grid, turn, who); mz_next_hop(&hops);)
            mz_bit_set(job->visited, hops.to);
    return true;
}

static void note_starts(const mz_rules *rules, mz_word *visited)
{
    mz_bit_set(visited, rules->maze->start);
    for (int i = 0; i < rules->actor_count; i++)
        mz_bit_set(visited, rules->actors[i].cell);
}

maze_status mz_try_maze(mz_trials *trials, const maze_map *maze, uint32_t most_moves, mz_word *visited,
                        int32_t *moves)
{
    *moves = -1;
    mz_rules rules;
    maze_status status = trials->budget > 0 ? mz_rules_prepare(&rules, maze, NULL) : MAZE_TOO_BIG_TO_CHECK;
    if (status != MAZE_OK)
        return status;
    if (visited)
        note_starts(&rules, visited);
    trial job = {.visited = visited};
    mz_explorer *explorer = &job.explorer;
    mz_world first = mz_first_world(&rules);
    mz_explorer_begin(explorer, &rules, 0);
    trials->budget -= (int64_t)(SETUP_COST + maze->item_count / 4 + mz_words(explorer->room));
    mz_offer(explorer, mz_node_of(explorer, &first), MZ_NO_NODE);
    while (explorer->status == MAZE_OK && mz_has_queued(explorer) && mz_keep_going(&trials->pacer)) {
        mz_node node = mz_take_queued(explorer);
        if (mz_node_is_won(explorer, node)) {
            *moves = (int32_t)explorer->depth;
            break;
        }
        uint32_t steps = explorer->further_steps;
        if (explorer->depth < most_moves)
            mz_expand(explorer, node, visited ? note_visits : NULL, &job);
        trials->budget -= 1 + (explorer->further_steps - steps) / 8;
        if (explorer->status == MAZE_OK &&
            (trials->budget <= 0 || explorer->taken_in_all > trials->most_worlds))
            explorer->status = MAZE_TOO_BIG_TO_CHECK;
    }
    mz_explorer_end(explorer);
    return trials->pacer.cancelled ? MAZE_CANCELLED : explorer->status;
}
