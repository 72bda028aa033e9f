#include "text/lesson_words.h"

#include <QStringList>

namespace
{
struct Wording {
    const char *name, *text;
};

// clang-format off
constexpr Wording lessonSentences[] = {
    {"all-apart", QT_TRANSLATE_NOOP("LessonWords", "Every cell starts as a set of its own, so each is its own parent.")},
    {"first-cell", QT_TRANSLATE_NOOP("LessonWords", "It begins at a random cell, %1.")},
    {"first-on-stack", QT_TRANSLATE_NOOP("LessonWords", "A random cell, %1, is pushed on to the empty stack.")},
    {"first-with-frontier", QT_TRANSLATE_NOOP("LessonWords", "It begins at a random cell, %1, whose neighbours are the frontier.")},
    {"first-with-weights", QT_TRANSLATE_NOOP("LessonWords", "It begins at a random cell, %1, whose walls get random weights.")},
    {"seeds-planted", QT_TRANSLATE_NOOP("LessonWords", "A few random cells are made active. Every cell is a set of its own.")},
    {"reading-order", QT_TRANSLATE_NOOP("LessonWords", "It goes through the cells in reading order, from cell %1.")},
    {"one-cell-and-walk", QT_TRANSLATE_NOOP("LessonWords", "One cell is put in the maze. A walk begins outside it, at cell %1.")},
    {"one-room", QT_TRANSLATE_NOOP("LessonWords", "It begins with one open room: the whole grid.")},
    {"sets-differ", QT_TRANSLATE_NOOP("LessonWords", "Cells %1 and %2 are in different sets, so the wall between them goes.")},
    {"same-set", QT_TRANSLATE_NOOP("LessonWords", "Cells %1 and %2 are already joined, both with root %3, so the wall stays.")},
    {"wall-gone-already", QT_TRANSLATE_NOOP("LessonWords", "Cells %1 and %2 are already joined, both with root %3, and their wall is already down.")},
    {"union", QT_TRANSLATE_NOOP("LessonWords", "Union: root %1 (size %2) goes under root %3 (size %4).")},
    {"path-compressed", QT_TRANSLATE_NOOP("LessonWords", "Path compression: %1 now skips %2 and points straight at %3.")},
    {"paths-compressed", QT_TRANSLATE_NOOP("LessonWords", "Path compression: %1 now point straight at the root that they found.")},
    {"all-joined", QT_TRANSLATE_NOOP("LessonWords", "Every cell is joined now, so it stops.")},
    {"no-room-left", QT_TRANSLATE_NOOP("LessonWords", "No room is left to split, so it stops.")},
    {"ends-joined", QT_TRANSLATE_NOOP("LessonWords", "The start and the cheese now share a set, so it stops.")},
    {"loops-opened", QT_TRANSLATE_NOOP("LessonWords", "Last, walls at dead ends are opened, to make loops.")},
    {"parts-joined", QT_TRANSLATE_NOOP("LessonWords", "The shape left cells %1 and %2 in separate parts, so the wall between them goes.")},
    {"dug-and-pushed", QT_TRANSLATE_NOOP("LessonWords", "Cell %1 has a new neighbour, %2, so it digs through and pushes %2 on to the stack.")},
    {"stuck-and-popped", QT_TRANSLATE_NOOP("LessonWords", "Cell %1 has no new neighbour, so it is popped off the stack. Back to cell %2.")},
    {"frontier-cell-joined", QT_TRANSLATE_NOOP("LessonWords", "Cell %1 is picked at random from the frontier, and joined to the maze at cell %2.")},
    {"new-in-frontier", QT_TRANSLATE_NOOP("LessonWords", "New in the frontier: %1.")},
    {"lightest-wall", QT_TRANSLATE_NOOP("LessonWords", "Wall %1-%2, of weight %3, is the lightest that leads to a new cell, so it goes.")},
    {"walls-dropped", QT_TRANSLATE_NOOP("LessonWords", "Lighter walls with the maze on both sides are dropped first (%1 in all).")},
    {"wandered-to-new", QT_TRANSLATE_NOOP("LessonWords", "It wanders from cell %1 to %2, which is new, so the wall between them goes.")},
    {"wandered-to-old", QT_TRANSLATE_NOOP("LessonWords", "It wanders from cell %1 to %2, which is in the maze already, so no wall goes.")},
    {"walk-begins", QT_TRANSLATE_NOOP("LessonWords", "A walk begins at cell %1, which is outside the maze so far.")},
    {"walk-goes-on", QT_TRANSLATE_NOOP("LessonWords", "The walk goes on at random, from cell %1 to %2.")},
    {"walk-loops", QT_TRANSLATE_NOOP("LessonWords", "From cell %1 the walk runs into itself at %2, so that loop is rubbed out.")},
    {"walk-meets-maze", QT_TRANSLATE_NOOP("LessonWords", "From cell %1 the walk meets the maze at %2, so it will become a passage.")},
    {"walk-carved", QT_TRANSLATE_NOOP("LessonWords", "The walk went from cell %1 to %2, so the wall between them goes.")},
    {"dug", QT_TRANSLATE_NOOP("LessonWords", "Cell %1 has a new neighbour, %2, so it digs through.")},
    {"hunted", QT_TRANSLATE_NOOP("LessonWords", "Cell %1 has no new neighbour. The hunt finds %2, the lowest new cell beside the maze, and joins it to %3.")},
    {"new-in-heap", QT_TRANSLATE_NOOP("LessonWords", "New in the heap: %1.")},
    {"retired", QT_TRANSLATE_NOOP("LessonWords", "Cell %1 has no new neighbour, so it is no longer active.")},
    {"retired-in-set", QT_TRANSLATE_NOOP("LessonWords", "All the neighbours of cell %1 are in its own set, so it is no longer active.")},
    {"picked-newest", QT_TRANSLATE_NOOP("LessonWords", "Cell %1 was picked as the newest active cell.")},
    {"picked-at-random", QT_TRANSLATE_NOOP("LessonWords", "Cell %1 was picked at random from the active cells.")},
    {"coin-picks-side", QT_TRANSLATE_NOOP("LessonWords", "Cell %1 could open up or left. The coin chooses the wall to %2.")},
    {"only-one-side", QT_TRANSLATE_NOOP("LessonWords", "Of up and left, cell %1 has only one neighbour, so it opens to %2.")},
    {"neither-side", QT_TRANSLATE_NOOP("LessonWords", "Cell %1 has no neighbour above or to the left, so no wall goes.")},
    {"coin-extends-run", QT_TRANSLATE_NOOP("LessonWords", "The coin says to go on, so the run goes from cell %1 to %2.")},
    {"run-must-go-on", QT_TRANSLATE_NOOP("LessonWords", "There is nothing above this run, so it must go on from cell %1 to %2.")},
    {"coin-ends-run", QT_TRANSLATE_NOOP("LessonWords", "The coin ends the run at cell %1. A random cell of it, %2, opens up to %3.")},
    {"edge-ends-run", QT_TRANSLATE_NOOP("LessonWords", "The edge ends the run at cell %1. A random cell of it, %2, opens up to %3.")},
    {"run-goes-nowhere", QT_TRANSLATE_NOOP("LessonWords", "The edge ends the run at cell %1. There is nothing above it, so no wall goes.")},
    {"coin-joins", QT_TRANSLATE_NOOP("LessonWords", "Cells %1 and %2 are in different sets, and the coin says to join them.")},
    {"must-join", QT_TRANSLATE_NOOP("LessonWords", "Cells %1 and %2 are in different sets, and nothing lies below %1, so they must join.")},
    {"same-set-in-row", QT_TRANSLATE_NOOP("LessonWords", "Cells %1 and %2 are already joined, so the wall stays.")},
    {"coin-keeps-wall", QT_TRANSLATE_NOOP("LessonWords", "The coin says to keep the wall between cells %1 and %2.")},
    {"must-descend", QT_TRANSLATE_NOOP("LessonWords", "Cell %1 is its set's last chance to go down, so it must open to %2.")},
    {"coin-descends", QT_TRANSLATE_NOOP("LessonWords", "The coin says to go down, so cell %1 opens to %2.")},
    {"nothing-below", QT_TRANSLATE_NOOP("LessonWords", "Cell %1 has nothing below it, so no wall goes.")},
    {"nothing-to-the-right", QT_TRANSLATE_NOOP("LessonWords", "Cell %1 has nothing to its right, so no wall goes.")},
    {"room-split", QT_TRANSLATE_NOOP("LessonWords", "A room is popped and split by a wall, with one door between cells %1 and %2.")},
    {"room-pushed", QT_TRANSLATE_NOOP("LessonWords", "Room %1-%2 is pushed.")},
    {"rooms-outside", QT_TRANSLATE_NOOP("LessonWords", "The walls that are left would lie outside the shape, so none is built.")},
    {"start-on-stack", QT_TRANSLATE_NOOP("LessonWords", "The start, cell %1, is pushed on to the empty stack.")},
    {"start-in-queue", QT_TRANSLATE_NOOP("LessonWords", "The start, cell %1, joins the empty queue.")},
    {"both-ends-queued", QT_TRANSLATE_NOOP("LessonWords", "The start, cell %1, joins one queue, and the cheese joins the other.")},
    {"dead-ends-sought", QT_TRANSLATE_NOOP("LessonWords", "It looks for dead ends in reading order. The start and the cheese are never filled.")},
    {"walker-starts", QT_TRANSLATE_NOOP("LessonWords", "The mouse starts at cell %1, with no map.")},
    {"entries-are-positions", QT_TRANSLATE_NOOP("LessonWords", "Here an entry is a whole position, so one cell may come up many times.")},
    {"pushed", QT_TRANSLATE_NOOP("LessonWords", "From cell %1, the first way to an unvisited cell leads to %2, so %2 is pushed on to the stack.")},
    {"popped", QT_TRANSLATE_NOOP("LessonWords", "From cell %1, no way leads to an unvisited cell, so it is popped off the stack. Back to cell %2.")},
    {"position-pushed", QT_TRANSLATE_NOOP("LessonWords", "From cell %1, a move leads to a new position at cell %2, so that is pushed on to the stack.")},
    {"position-popped", QT_TRANSLATE_NOOP("LessonWords", "From cell %1, no move leads to a new position, so this one is popped. Back to cell %2.")},
    {"dequeued", QT_TRANSLATE_NOOP("LessonWords", "Cell %1, at distance %2, has waited longest, so it leaves the queue.")},
    {"position-dequeued", QT_TRANSLATE_NOOP("LessonWords", "A position at cell %1, at distance %2, has waited longest, so it leaves the queue.")},
    {"new-in-queue", QT_TRANSLATE_NOOP("LessonWords", "Found from there, and put at the back: %1.")},
    {"nothing-queued", QT_TRANSLATE_NOOP("LessonWords", "Nothing new is found from there.")},
    {"lowest-total", QT_TRANSLATE_NOOP("LessonWords", "Cell %1 is taken, as no total is lower: %2 so far + at least %3 to go = %4.")},
    {"position-with-lowest-total", QT_TRANSLATE_NOOP("LessonWords", "A position at cell %1 is taken, as no total is lower: %2 so far + at least %3 to go = %4.")},
    {"new-or-better", QT_TRANSLATE_NOOP("LessonWords", "New in the queue, or now with a lower total: %1.")},
    {"dequeued-from-start", QT_TRANSLATE_NOOP("LessonWords", "It is the start's turn, so cell %1 leaves the front of its queue.")},
    {"dequeued-from-cheese", QT_TRANSLATE_NOOP("LessonWords", "It is the cheese's turn, so cell %1 leaves the front of its queue.")},
    {"floods-swap", QT_TRANSLATE_NOOP("LessonWords", "That ends a wave, so the other flood goes next.")},
    {"dead-end-filled", QT_TRANSLATE_NOOP("LessonWords", "Cell %1 is a dead end, open only to %2, so it is filled in.")},
    {"pocket-filled", QT_TRANSLATE_NOOP("LessonWords", "Cell %1 has no way out, so it is filled in.")},
    {"no-dead-end-left", QT_TRANSLATE_NOOP("LessonWords", "No dead end is left, so a walk begins at cell %1.")},
    {"chalked-to-new", QT_TRANSLATE_NOOP("LessonWords", "It chalks the passage from cell %1 to %2, where it has never been.")},
    {"chalked-to-old", QT_TRANSLATE_NOOP("LessonWords", "It chalks the passage from cell %1 to %2, and finds that it has been there before.")},
    {"turned-round", QT_TRANSLATE_NOOP("LessonWords", "It had been to cell %1 before, so it turns back to %2 and chalks that passage again.")},
    {"all-chalked", QT_TRANSLATE_NOOP("LessonWords", "Every passage from cell %1 is chalked, so it goes back to %2 by the one chalked once.")},
    {"left-paw", QT_TRANSLATE_NOOP("LessonWords", "With its left paw on the wall, it takes the leftmost way, from cell %1 to %2.")},
    {"right-paw", QT_TRANSLATE_NOOP("LessonWords", "With its right paw on the wall, it takes the rightmost way, from cell %1 to %2.")},
    {"no-wall-yet", QT_TRANSLATE_NOOP("LessonWords", "Cell %1 has no wall to follow, so it walks on to %2.")},
    {"detour-rubbed-out", QT_TRANSLATE_NOOP("LessonWords", "Cell %1 is on the route already, so the detour is rubbed out.")},
    {"found", QT_TRANSLATE_NOOP("LessonWords", "It has found a route of length %2 to the cheese at cell %1.")},
    {"stack-is-route", QT_TRANSLATE_NOOP("LessonWords", "The stack, from bottom to top, is that route.")},
    {"route-is-shortest", QT_TRANSLATE_NOOP("LessonWords", "No route is shorter.")},
    {"floods-met", QT_TRANSLATE_NOOP("LessonWords", "The two floods touched, and their halves make that route.")},
    {"chalk-is-route", QT_TRANSLATE_NOOP("LessonWords", "The passages chalked once are that route.")},
    {"no-way", QT_TRANSLATE_NOOP("LessonWords", "Nothing is left to try, so there is no way to the cheese.")},
    {"gave-up", QT_TRANSLATE_NOOP("LessonWords", "It could only repeat itself from here, so it gives up. That does not prove that there is no way.")},
    {"too-big", QT_TRANSLATE_NOOP("LessonWords", "There are too many positions to try, so it stops.")},
};

constexpr Wording pseudocode[] = {
    {"make-sets", QT_TRANSLATE_NOOP("LessonWords", "parent[cell] = cell, for every cell")},
    {"until-ends-joined", QT_TRANSLATE_NOOP("LessonWords", "until find(start) = find(cheese):")},
    {"until-one-set", QT_TRANSLATE_NOOP("LessonWords", "until one set is left:")},
    {"pick-wall", QT_TRANSLATE_NOOP("LessonWords", "pick random neighbours a and b")},
    {"next-shuffled-wall", QT_TRANSLATE_NOOP("LessonWords", "take the next shuffled wall, a-b")},
    {"find-roots", QT_TRANSLATE_NOOP("LessonWords", "find their roots, compressing paths")},
    {"if-roots-differ", QT_TRANSLATE_NOOP("LessonWords", "if find(a) ≠ find(b):")},
    {"open-and-unite", QT_TRANSLATE_NOOP("LessonWords", "remove the wall; union(a, b)")},
    {"else-leave-wall", QT_TRANSLATE_NOOP("LessonWords", "else: leave it as it is")},
    {"push-random-cell", QT_TRANSLATE_NOOP("LessonWords", "push a random cell")},
    {"until-all-joined", QT_TRANSLATE_NOOP("LessonWords", "until every cell is in the maze:")},
    {"look-at-top", QT_TRANSLATE_NOOP("LessonWords", "look at the top of the stack")},
    {"if-new-neighbour", QT_TRANSLATE_NOOP("LessonWords", "if it has a new neighbour:")},
    {"dig-and-push", QT_TRANSLATE_NOOP("LessonWords", "dig to a random one; push that")},
    {"else-pop", QT_TRANSLATE_NOOP("LessonWords", "else: pop")},
    {"start-anywhere", QT_TRANSLATE_NOOP("LessonWords", "start at a random cell")},
    {"take-from-frontier", QT_TRANSLATE_NOOP("LessonWords", "take a random frontier cell")},
    {"join-to-maze", QT_TRANSLATE_NOOP("LessonWords", "join it to the maze")},
    {"widen-frontier", QT_TRANSLATE_NOOP("LessonWords", "add its new neighbours")},
    {"take-lightest", QT_TRANSLATE_NOOP("LessonWords", "take the lightest wall")},
    {"if-leads-to-new", QT_TRANSLATE_NOOP("LessonWords", "if it leads to a new cell:")},
    {"open-and-weigh", QT_TRANSLATE_NOOP("LessonWords", "remove it; queue that cell's walls")},
    {"else-drop-wall", QT_TRANSLATE_NOOP("LessonWords", "else: drop it")},
    {"step-at-random", QT_TRANSLATE_NOOP("LessonWords", "step to a random neighbour")},
    {"if-cell-is-new", QT_TRANSLATE_NOOP("LessonWords", "if that cell is new:")},
    {"open-wall-crossed", QT_TRANSLATE_NOOP("LessonWords", "remove the wall just crossed")},
    {"start-with-one", QT_TRANSLATE_NOOP("LessonWords", "put one cell in the maze")},
    {"for-each-outside", QT_TRANSLATE_NOOP("LessonWords", "from each cell outside the maze:")},
    {"until-maze-met", QT_TRANSLATE_NOOP("LessonWords", "until the walk meets the maze:")},
    {"erase-loop", QT_TRANSLATE_NOOP("LessonWords", "if that makes a loop, rub it out")},
    {"carve-walk", QT_TRANSLATE_NOOP("LessonWords", "dig along the walk")},
    {"dig-to-one", QT_TRANSLATE_NOOP("LessonWords", "dig to a random one")},
    {"else-hunt", QT_TRANSLATE_NOOP("LessonWords", "else: join the heap's lowest new cell")},
    {"heap-neighbours", QT_TRANSLATE_NOOP("LessonWords", "put new neighbours in the heap")},
    {"pick-active", QT_TRANSLATE_NOOP("LessonWords", "pick an active cell, often the newest")},
    {"dig-and-activate", QT_TRANSLATE_NOOP("LessonWords", "dig to one; make that active")},
    {"else-retire", QT_TRANSLATE_NOOP("LessonWords", "else: it is no longer active")},
    {"dig-and-unite", QT_TRANSLATE_NOOP("LessonWords", "dig to one; join the two sets")},
    {"plant-seeds", QT_TRANSLATE_NOOP("LessonWords", "make a few random cells active")},
    {"if-neighbour-apart", QT_TRANSLATE_NOOP("LessonWords", "if a neighbour is in another set:")},
    {"for-each-cell", QT_TRANSLATE_NOOP("LessonWords", "for each cell, in reading order:")},
    {"if-up-and-left", QT_TRANSLATE_NOOP("LessonWords", "if it has cells above and left:")},
    {"open-by-coin", QT_TRANSLATE_NOOP("LessonWords", "toss a coin; open to one")},
    {"else-open-only", QT_TRANSLATE_NOOP("LessonWords", "else: open to the one, if any")},
    {"add-to-run", QT_TRANSLATE_NOOP("LessonWords", "add it to the run")},
    {"if-run-goes-on", QT_TRANSLATE_NOOP("LessonWords", "if a coin or the top edge says go on:")},
    {"extend-run", QT_TRANSLATE_NOOP("LessonWords", "open to the right")},
    {"else-close-run", QT_TRANSLATE_NOOP("LessonWords", "else: open one cell up; end the run")},
    {"for-each-row", QT_TRANSLATE_NOOP("LessonWords", "for each row:")},
    {"for-each-in-row", QT_TRANSLATE_NOOP("LessonWords", "for each cell:")},
    {"maybe-join", QT_TRANSLATE_NOOP("LessonWords", "maybe join a different set, right")},
    {"for-each-in-row-again", QT_TRANSLATE_NOOP("LessonWords", "for each cell again:")},
    {"maybe-descend", QT_TRANSLATE_NOOP("LessonWords", "maybe go down; each set must")},
    {"join-last-row", QT_TRANSLATE_NOOP("LessonWords", "in the last row, join every set")},
    {"push-whole-grid", QT_TRANSLATE_NOOP("LessonWords", "push the whole grid as one room")},
    {"while-stack", QT_TRANSLATE_NOOP("LessonWords", "while the stack is not empty:")},
    {"pop-room", QT_TRANSLATE_NOOP("LessonWords", "pop a room")},
    {"build-wall", QT_TRANSLATE_NOOP("LessonWords", "split it by a wall with one door")},
    {"push-halves", QT_TRANSLATE_NOOP("LessonWords", "push each part over one cell wide")},
    {"push-start", QT_TRANSLATE_NOOP("LessonWords", "push the start")},
    {"stop-at-cheese", QT_TRANSLATE_NOOP("LessonWords", "if it is the cheese: stop")},
    {"if-way-to-new", QT_TRANSLATE_NOOP("LessonWords", "if a way leads somewhere new:")},
    {"push-first", QT_TRANSLATE_NOOP("LessonWords", "push the first such cell; mark it")},
    {"queue-start", QT_TRANSLATE_NOOP("LessonWords", "put the start in the queue")},
    {"while-queue", QT_TRANSLATE_NOOP("LessonWords", "while the queue is not empty:")},
    {"take-front", QT_TRANSLATE_NOOP("LessonWords", "take one from the front")},
    {"queue-neighbours", QT_TRANSLATE_NOOP("LessonWords", "put its new neighbours at the back")},
    {"take-lowest", QT_TRANSLATE_NOOP("LessonWords", "take the one with the lowest total")},
    {"offer-neighbours", QT_TRANSLATE_NOOP("LessonWords", "queue its neighbours by their totals")},
    {"queue-both-ends", QT_TRANSLATE_NOOP("LessonWords", "queue the start, and the cheese")},
    {"while-both-queues", QT_TRANSLATE_NOOP("LessonWords", "while neither queue is empty:")},
    {"stop-if-floods-touch", QT_TRANSLATE_NOOP("LessonWords", "if it touches the other flood: stop")},
    {"swap-floods", QT_TRANSLATE_NOOP("LessonWords", "after a whole wave, swap queues")},
    {"while-dead-end", QT_TRANSLATE_NOOP("LessonWords", "while there is a dead end:")},
    {"fill-dead-end", QT_TRANSLATE_NOOP("LessonWords", "fill it in")},
    {"walk-what-is-left", QT_TRANSLATE_NOOP("LessonWords", "walk from the start to the cheese:")},
    {"until-cheese", QT_TRANSLATE_NOOP("LessonWords", "until at the cheese:")},
    {"if-new-to-old", QT_TRANSLATE_NOOP("LessonWords", "if a new passage led somewhere old:")},
    {"turn-round", QT_TRANSLATE_NOOP("LessonWords", "turn back, chalking it again")},
    {"else-if-unchalked", QT_TRANSLATE_NOOP("LessonWords", "else if a passage has no chalk:")},
    {"chalk-and-go", QT_TRANSLATE_NOOP("LessonWords", "chalk it, and go along it")},
    {"else-go-back", QT_TRANSLATE_NOOP("LessonWords", "else: go back, chalking again")},
    {"find-wall", QT_TRANSLATE_NOOP("LessonWords", "walk until a paw is on a wall")},
    {"follow-wall", QT_TRANSLATE_NOOP("LessonWords", "take the first way on that side")},
    {"rub-out-detour", QT_TRANSLATE_NOOP("LessonWords", "if back on the route, shorten it")},
    {"give-up-if-circled", QT_TRANSLATE_NOOP("LessonWords", "if it has come full circle: give up")},
};

constexpr Wording diagramWords[] = {
    {"parents", QT_TRANSLATE_NOOP("LessonWords", "The parent array, and its trees")},
    {"active-and-parents", QT_TRANSLATE_NOOP("LessonWords", "The active cells, the parent array and its trees")},
    {"stack", QT_TRANSLATE_NOOP("LessonWords", "The stack")},
    {"frontier", QT_TRANSLATE_NOOP("LessonWords", "The frontier")},
    {"walls-by-weight", QT_TRANSLATE_NOOP("LessonWords", "The priority queue: walls, with their weights")},
    {"no-structure", QT_TRANSLATE_NOOP("LessonWords", "It needs no stack, queue or sets.")},
    {"walk", QT_TRANSLATE_NOOP("LessonWords", "The walk, without its loops")},
    {"heap", QT_TRANSLATE_NOOP("LessonWords", "The heap, with the lowest number on top")},
    {"active", QT_TRANSLATE_NOOP("LessonWords", "The active cells, oldest first")},
    {"run", QT_TRANSLATE_NOOP("LessonWords", "The cells of the run that could open up")},
    {"row-sets", QT_TRANSLATE_NOOP("LessonWords", "One row: each cell, with the first cell of its set")},
    {"rooms", QT_TRANSLATE_NOOP("LessonWords", "The stack of rooms, corner to corner")},
    {"queue", QT_TRANSLATE_NOOP("LessonWords", "The queue, with distances from the start")},
    {"totals", QT_TRANSLATE_NOOP("LessonWords", "The priority queue: so far + to go = total")},
    {"two-queues", QT_TRANSLATE_NOOP("LessonWords", "The start's queue, and under it the cheese's")},
    {"last-walk", QT_TRANSLATE_NOOP("LessonWords", "The stack, for the walk at the end")},
    {"chalked-once", QT_TRANSLATE_NOOP("LessonWords", "The way that is chalked once")},
    {"route-so-far", QT_TRANSLATE_NOOP("LessonWords", "The route so far, which the mouse never reads")},
    {"top-beside", QT_TRANSLATE_NOOP("LessonWords", "← top")},
    {"top", QT_TRANSLATE_NOOP("LessonWords", "top")},
    {"front", QT_TRANSLATE_NOOP("LessonWords", "front")},
    {"back", QT_TRANSLATE_NOOP("LessonWords", "back")},
    {"cell", QT_TRANSLATE_NOOP("LessonWords", "cell")},
    {"parent", QT_TRANSLATE_NOOP("LessonWords", "parent")},
};
// clang-format on

template <size_t count>
QString wordingIn(const Wording (&table)[count], const char *name)
{
    for (const Wording &wording : table)
        if (qstrcmp(wording.name, name) == 0)
            return LessonWords::tr(wording.text);
    return {};
}
} // namespace

QString LessonWords::sentence(const mz_sentence &sentence)
{
    QString text = wordingIn(lessonSentences, sentence.name);
    const auto place = [](int index) { return QStringLiteral("%") + QString::number(index + 1); };
    for (int i = 0; i < sentence.count && text.contains(place(i)); ++i) {
        QStringList numbers{QString::number(sentence.numbers[i])};
        for (int more = i + 1; more < sentence.count && !text.contains(place(i + 1)); ++more)
            numbers << QString::number(sentence.numbers[more]);
        text.replace(place(i), numbers.join(QStringLiteral(", ")));
    }
    return text;
}

QString LessonWords::codeLine(const char *name)
{
    return wordingIn(pseudocode, name);
}

QString LessonWords::inDiagram(const char *name)
{
    return wordingIn(diagramWords, name);
}
