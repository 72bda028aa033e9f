/* The yardstick for the core's speed: the textbook algorithms, written plainly and left untuned.
 *
 *   cc -O2 baseline.c -o baseline
 *   baseline kruskal|backtracker|prim|wilson N > maze.txt    N x N rooms, as 2N+1 rows of '#' and ' '
 *   baseline solve maze.txt                                  moves from the first floor tile to the last
 */
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const int DX[4] = {0, 1, 0, -1}, DY[4] = {-1, 0, 1, 0};
static int n;         /* rooms on a side */
static size_t stride; /* bytes in a text row, its newline included */
static char *text;

static size_t rooms(void)
{
    return (size_t)n * (size_t)n;
}

static void *allocate(size_t count, size_t size)
{
    void *block = calloc(count, size);
    if (!block) {
        fputs("out of memory\n", stderr);
        exit(2);
    }
    return block;
}

static uint32_t below(uint32_t bound)
{
    static uint64_t state = 0x9e3779b97f4a7c15u;
    state ^= state << 13;
    state ^= state >> 7;
    state ^= state << 17;
    return (uint32_t)(state % bound);
}

static int neighbour(int room, int way)
{
    int x = room % n + DX[way], y = room / n + DY[way];
    return x < 0 || y < 0 || x >= n || y >= n ? -1 : y * n + x;
}

static void carve(int room, int way)
{
    text[(size_t)(room / n * 2 + 1 + DY[way]) * stride + (size_t)(room % n * 2 + 1 + DX[way])] = ' ';
}

static int find(int *parent, int room)
{
    while (parent[room] != room)
        room = parent[room] = parent[parent[room]];
    return room;
}

static void kruskal(void)
{
    int *parent = allocate(rooms(), sizeof(int)), *size = allocate(rooms(), sizeof(int));
    int *walls = allocate(rooms() * 2, sizeof(int)), count = 0;
    for (int room = 0; room < n * n; room++) {
        parent[room] = room;
        size[room] = 1;
        for (int way = 1; way <= 2; way++)
            if (neighbour(room, way) >= 0)
                walls[count++] = room * 2 + way - 1;
    }
    while (count > 0) {
        int pick = (int)below((uint32_t)count), room = walls[pick] / 2, way = walls[pick] % 2 + 1;
        walls[pick] = walls[--count];
        int a = find(parent, room), b = find(parent, neighbour(room, way));
        if (a == b)
            continue;
        int small = size[a] < size[b] ? a : b, large = a + b - small;
        parent[small] = large;
        size[large] += size[small];
        carve(room, way);
    }
    free(parent);
    free(size);
    free(walls);
}

/* A random way from the room to a neighbour whose mark is `mark`; -1 if there is none. */
static int random_way(int room, const char *marks, char mark)
{
    int ways[4], count = 0;
    for (int way = 0; way < 4; way++)
        if (neighbour(room, way) >= 0 && marks[neighbour(room, way)] == mark)
            ways[count++] = way;
    return count ? ways[below((uint32_t)count)] : -1;
}

static void backtracker(void)
{
    char *seen = allocate(rooms(), 1);
    int *stack = allocate(rooms(), sizeof(int)), top = 1;
    seen[0] = 1;
    while (top > 0) {
        int room = stack[top - 1], way = random_way(room, seen, 0);
        if (way < 0) {
            top--;
            continue;
        }
        carve(room, way);
        stack[top++] = neighbour(room, way);
        seen[stack[top - 1]] = 1;
    }
    free(seen);
    free(stack);
}

static void prim(void)
{
    enum { OUTSIDE, FRONTIER, INSIDE };
    char *marks = allocate(rooms(), 1);
    int *frontier = allocate(rooms(), sizeof(int)), count = 1;
    while (count > 0) {
        int pick = (int)below((uint32_t)count), room = frontier[pick];
        frontier[pick] = frontier[--count];
        int way_in = random_way(room, marks, INSIDE);
        if (way_in >= 0)
            carve(room, way_in);
        marks[room] = INSIDE;
        for (int way = 0; way < 4; way++) {
            int next = neighbour(room, way);
            if (next >= 0 && marks[next] == OUTSIDE) {
                marks[next] = FRONTIER;
                frontier[count++] = next;
            }
        }
    }
    free(marks);
    free(frontier);
}

static void wilson(void)
{
    char *inside = allocate(rooms(), 1), *exit_way = allocate(rooms(), 1);
    inside[n / 2 * n + n / 2] = 1;
    for (int first = 0; first < n * n; first++) {
        for (int room = first; !inside[room];) {
            int way = (int)below(4), next = neighbour(room, way);
            if (next >= 0) {
                exit_way[room] = (char)way;
                room = next;
            }
        }
        for (int room = first; !inside[room]; room = neighbour(room, exit_way[room])) {
            inside[room] = 1;
            carve(room, exit_way[room]);
        }
    }
    free(inside);
    free(exit_way);
}

static int solve(const char *path)
{
    FILE *file = fopen(path, "rb");
    if (!file || fseek(file, 0, SEEK_END) != 0) {
        perror(path);
        return 2;
    }
    size_t bytes = (size_t)ftell(file);
    rewind(file);
    text = allocate(bytes + 1, 1);
    if (fread(text, 1, bytes, file) != bytes)
        return 2;
    int row = (int)(strchr(text, '\n') - text) + 1, steps[4] = {-row, 1, row, -1};
    int start = (int)(strchr(text, ' ') - text), goal = (int)(strrchr(text, ' ') - text);
    int *moves = allocate(bytes, sizeof(int)), *queue = allocate(bytes, sizeof(int));
    size_t head = 0, tail = 0;
    queue[tail++] = start;
    moves[start] = 1;
    while (head < tail && !moves[goal]) {
        int tile = queue[head++];
        for (int way = 0; way < 4; way++) {
            int next = tile + steps[way];
            if (text[next] == ' ' && !moves[next]) {
                moves[next] = moves[tile] + 1;
                queue[tail++] = next;
            }
        }
    }
    printf("%d\n", moves[goal] - 1);
    free(moves);
    free(queue);
    return 0;
}

int main(int argc, char **argv)
{
    static const struct {
        const char *name;
        void (*run)(void);
    } generators[] = {{"kruskal", kruskal}, {"backtracker", backtracker}, {"prim", prim}, {"wilson", wilson}};

    if (argc == 3 && strcmp(argv[1], "solve") == 0)
        return solve(argv[2]);
    n = argc == 3 ? atoi(argv[2]) : 0;
    for (size_t i = 0; n >= 2 && n <= 16384 && i < sizeof generators / sizeof *generators; i++) {
        if (strcmp(argv[1], generators[i].name) != 0)
            continue;
        size_t rows = (size_t)n * 2 + 1;
        stride = rows + 1;
        text = allocate(rows, stride);
        for (size_t y = 0; y < rows; y++)
            for (size_t x = 0; x < stride; x++)
                text[y * stride + x] = x == rows ? '\n' : x % 2 && y % 2 ? ' ' : '#';
        generators[i].run();
        return fwrite(text, stride, rows, stdout) == rows ? 0 : 2;
    }
    fputs("usage: baseline kruskal|backtracker|prim|wilson N | baseline solve FILE\n", stderr);
    return 2;
}
