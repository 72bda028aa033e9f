#include "text/algorithm_notes.h"

namespace
{
constexpr struct {
    const char *name, *text;
} notes[] = {
    {"union-find",
     QT_TRANSLATE_NOOP(
         "AlgorithmNotes",
         "Pick a wall at random, and take it down if the cells on its two sides are in different sets, which then merge. Stop as soon as the start and the cheese share a set, so some pockets stay sealed.")},
    {"kruskal",
     QT_TRANSLATE_NOOP(
         "AlgorithmNotes",
         "Go through all the walls in a shuffled order, taking one down only if it parts two different sets. The sets merge until one is left, so there is exactly one way between any two cells.")},
    {"backtracker",
     QT_TRANSLATE_NOOP(
         "AlgorithmNotes",
         "Dig on into a random new cell, keeping the way back on a stack. When stuck, back up along the stack to the last cell that still has a new neighbour.")},
    {"prim",
     QT_TRANSLATE_NOOP(
         "AlgorithmNotes",
         "Keep a frontier of the cells that touch the maze so far. Pick one at random, join it to the maze, and add its new neighbours to the frontier.")},
    {"true-prim",
     QT_TRANSLATE_NOOP(
         "AlgorithmNotes",
         "Give every wall a random weight, and grow the maze from one cell. Always take down the lightest wall that leads to a new cell, which builds a minimum spanning tree.")},
    {"wilson",
     QT_TRANSLATE_NOOP(
         "AlgorithmNotes",
         "Walk at random from a cell outside the maze, rubbing out each loop that the walk makes. When the walk meets the maze it becomes a passage, and every possible maze is equally likely.")},
    {"aldous-broder",
     QT_TRANSLATE_NOOP(
         "AlgorithmNotes",
         "Wander at random, opening a wall whenever a step enters a cell for the first time. Finding the last few cells takes ages, but every possible maze is equally likely.")},
    {"hunt-and-kill",
     QT_TRANSLATE_NOOP(
         "AlgorithmNotes",
         "Dig on into random new cells until there is none to dig into. Then hunt for a new cell beside the maze, join it on, and dig again from there.")},
    {"growing-tree",
     QT_TRANSLATE_NOOP(
         "AlgorithmNotes",
         "Keep a list of cells that may still grow, and dig from one of them into a new neighbour. Picking the newest makes long corridors and picking at random makes branches, so this does some of each.")},
    {"growing-forest",
     QT_TRANSLATE_NOOP(
         "AlgorithmNotes",
         "Grow several trees at once, each of them a set of its own. Where two different trees meet, one passage joins them, until the forest is a single tree.")},
    {"eller",
     QT_TRANSLATE_NOOP(
         "AlgorithmNotes",
         "Work one row at a time, joining some neighbours that are in different sets and sending every set down at least once. The last row joins all the sets that are left.")},
    {"division",
     QT_TRANSLATE_NOOP(
         "AlgorithmNotes",
         "Split a room in two with a wall that has a single gap. Do the same to each half, until every room is one cell wide.")},
    {"binary-tree",
     QT_TRANSLATE_NOOP(
         "AlgorithmNotes",
         "For each cell, toss a coin to choose which of the same two sides to open. It needs no memory at all, but leaves two straight corridors along the edges and a diagonal grain.")},
    {"sidewinder",
     QT_TRANSLATE_NOOP(
         "AlgorithmNotes",
         "Dig a stretch of random length along the row, then join one of its cells to the row above. The top row has nothing above it, so it is one long corridor.")},
    {"bfs",
     QT_TRANSLATE_NOOP(
         "AlgorithmNotes",
         "Spread out from the start like a flood, taking the frontier's cells in the order they were found. Nearer cells always come first, so the route is a shortest one.")},
    {"dfs",
     QT_TRANSLATE_NOOP(
         "AlgorithmNotes",
         "Follow one passage as far as it goes, keeping the way back on a stack, and back up at each dead end. On reaching the cheese the stack is the route, though it may not be the shortest.")},
    {"astar", QT_TRANSLATE_NOOP("AlgorithmNotes", "Always take the frontier cell with the least sum of moves so far and a guess at the moves to go. The guess is never too high, so the route is a shortest one, often found after fewer cells.")},
    {"bidirectional",
     QT_TRANSLATE_NOOP(
         "AlgorithmNotes",
         "Flood from the start and from the cheese at once. Where the two floods meet, their halves join into a route.")},
    {"dead-end",
     QT_TRANSLATE_NOOP(
         "AlgorithmNotes",
         "Look at the maze from above, and fill in each dead end back to its junction. What stays open is the route, along with any loops.")},
    {"tremaux",
     QT_TRANSLATE_NOOP(
         "AlgorithmNotes",
         "Walk the maze and chalk each passage as you go, turning back at dead ends and when a new passage leads somewhere old. No passage is walked more than twice, and those chalked once are the route.")},
    {"left-hand",
     QT_TRANSLATE_NOOP(
         "AlgorithmNotes",
         "Keep your left paw on the wall and walk, with no map and no memory. If that wall never passes the cheese, you come full circle and give up.")},
    {"right-hand",
     QT_TRANSLATE_NOOP(
         "AlgorithmNotes",
         "Keep your right paw on the wall and walk, with no map and no memory. If that wall never passes the cheese, you come full circle and give up.")},
};
} // namespace

QString AlgorithmNotes::howItWorks(const char *name)
{
    for (const auto &note : notes)
        if (qstrcmp(note.name, name) == 0)
            return tr(note.text);
    return {};
}
