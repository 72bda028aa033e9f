/* A mouse that finds the cheese by flood fill.
 *
 * Build it with:  cc flood_fill.c -o flood_fill
 * Run it with:    ./flood_fill
 *
 * It numbers each cell with its distance from the cheese, as if there were no walls but those that it has
 * seen, and walks downhill. When new walls leave no way down, it numbers the cells again. */
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* Numbers are shown in mazes of up to MOST_CELLS_SHOWN. In larger ones that would take most of the time. */
enum { MOST_CELLS = 1024 * 1024, MOST_CELLS_SHOWN = 256, NONE = -1 };

/* A cell is y * width + x. A heading is 0, 1, 2 or 3, for north, east, south and west. */
static int width, height;
static bool walls[MOST_CELLS][4], is_goal[MOST_CELLS];
static int distances[MOST_CELLS];

/* Sends a command, and waits for the reply. */
static const char *ask(const char *command)
{
    static char reply[32];
    puts(command);
    fflush(stdout);
    if (!fgets(reply, sizeof reply, stdin))
        exit(EXIT_FAILURE);
    return reply;
}

static bool is_true(const char *question)
{
    return strcmp(ask(question), "true\n") == 0;
}

/* NONE beyond the rim. */
static int ahead(int cell, int heading)
{
    static const int step_x[] = {0, 1, 0, -1}, step_y[] = {1, 0, -1, 0};
    int x = cell % width + step_x[heading], y = cell / width + step_y[heading];
    return x >= 0 && x < width && y >= 0 && y < height ? y * width + x : NONE;
}

static bool is_open(int cell, int heading)
{
    return ahead(cell, heading) != NONE && !walls[cell][heading];
}

static void look_round(int cell, int facing)
{
    static const char *const questions[] = {"wallFront", "wallRight", "wallBack", "wallLeft"};
    for (int turn = 0; turn < 4; turn++) {
        int heading = (facing + turn) % 4;
        if (!is_true(questions[turn]))
            continue;
        walls[cell][heading] = true;
        if (ahead(cell, heading) != NONE)
            walls[ahead(cell, heading)][(heading + 2) % 4] = true;
        printf("setWall %d %d %c\n", cell % width, cell / width, "nesw"[heading]);
    }
}

static void show_distances(void)
{
    static int shown[MOST_CELLS_SHOWN]; /* each is one more than the distance, so that 0 is no text */
    for (int cell = 0; cell < width * height; cell++) {
        if (shown[cell] == distances[cell] + 1)
            continue;
        shown[cell] = distances[cell] + 1;
        if (distances[cell] == NONE)
            printf("clearText %d %d\n", cell % width, cell / width);
        else
            printf("setText %d %d %d\n", cell % width, cell / width, distances[cell]);
    }
}

/* A breadth-first search from the cheese. Cells that are walled off get NONE. */
static void flood(void)
{
    static int queue[MOST_CELLS];
    int queued = 0;
    for (int cell = 0; cell < width * height; cell++) {
        distances[cell] = is_goal[cell] ? 0 : NONE;
        if (is_goal[cell])
            queue[queued++] = cell;
    }
    for (int next = 0; next < queued; next++)
        for (int heading = 0, cell = queue[next]; heading < 4; heading++)
            if (is_open(cell, heading) && distances[ahead(cell, heading)] == NONE) {
                distances[ahead(cell, heading)] = distances[cell] + 1;
                queue[queued++] = ahead(cell, heading);
            }
    if (width * height <= MOST_CELLS_SHOWN)
        show_distances();
}

/* The heading of a neighbour that is nearer to the cheese, or NONE. Straight on is tried first. */
static int downhill(int cell, int facing)
{
    static const int turns[] = {0, 1, 3, 2};
    for (int i = 0; i < 4; i++) {
        int heading = (facing + turns[i]) % 4;
        if (is_open(cell, heading) && distances[ahead(cell, heading)] < distances[cell])
            return heading;
    }
    return NONE;
}

/* Mouse Maze says where things are in variables such as MOUSE_GOALS="7,7 7,8". This takes the next place from
 * one, or gives NONE. */
static int take_place(char **text)
{
    if (!*text || !strchr(*text, ','))
        return NONE;
    int x = (int)strtol(*text, text, 10), y = (int)strtol(*text + 1, text, 10);
    return y * width + x;
}

static void find_goals(void)
{
    char *goals = getenv("MOUSE_GOALS");
    for (int y = (height - 1) / 2; !goals && y <= height / 2; y++)
        for (int x = (width - 1) / 2; x <= width / 2; x++)
            is_goal[y * width + x] = true;
    for (int goal; (goal = take_place(&goals)) != NONE;)
        is_goal[goal] = true;
}

int main(void)
{
    width = atoi(ask("mazeWidth"));
    height = atoi(ask("mazeHeight"));
    find_goals();
    char *start_text = getenv("MOUSE_START");
    int start = start_text ? take_place(&start_text) : 0, cell = start, facing = 0;
    flood();
    while (!is_goal[cell]) {
        if (is_true("wasReset")) {
            ask("ackReset");
            puts("clearAllColor");
            cell = start;
            facing = 0;
        }
        printf("setColor %d %d c\n", cell % width, cell / width);
        look_round(cell, facing);

        int heading = downhill(cell, facing);
        if (heading == NONE) {
            flood();
            if (distances[cell] == NONE)
                break;
            continue;
        }
        while (facing != heading) {
            bool left = (facing + 3) % 4 == heading;
            ask(left ? "turnLeft" : "turnRight");
            facing = (facing + (left ? 3 : 1)) % 4;
        }
        ask("moveForward");
        cell = ahead(cell, facing);
    }
    /* Standard error is the log. */
    fputs(is_goal[cell] ? "Cheese!\n" : "There is no way to the cheese.\n", stderr);
    return EXIT_SUCCESS;
}
