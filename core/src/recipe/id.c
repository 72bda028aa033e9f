/* Maze IDs, such as SK20-4HT9ZQ7 or HB30X20-2MK-B25-H-HEART: the grid's and the generator's letters and the
 * size; the seed in base 32, with a check digit for the whole ID; and the options. A puzzle, as in
 * SZ8-4HT9ZQ7-H-ICE, has Z for its generator and its kind for a shape. */
#include "recipe/recipe.h"

#include "generate/generator.h"
#include "generate/shape.h"

#include <stdio.h>

/* With no I, L, O or U, which a reader of paper takes for 1, 0 and V. */
static const char digits[] = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";
static const char difficulty_letters[] = "?EMH";
enum { PUZZLE_LETTER = 'Z' };

static char upper(char c)
{
    return (char)(c >= 'a' && c <= 'z' ? c - 'a' + 'A' : c);
}

static void add_option(char id[MZ_ID_SIZE], bool wanted, const char *option)
{
    size_t used = strlen(id), length = wanted ? strlen(option) : 0;
    if (wanted && used + 1 + length < MZ_ID_SIZE) {
        id[used] = '-';
        memcpy(id + used + 1, option, length + 1);
    }
}

static void add_number(char id[MZ_ID_SIZE], char letter, int32_t number)
{
    char option[16];
    snprintf(option, sizeof option, "%c%d", letter, (int)number);
    add_option(id, number > 0, option);
}

static void add_place(char id[MZ_ID_SIZE], char letter, bool given, maze_xy place)
{
    char option[32];
    snprintf(option, sizeof option, "%c%dX%d", letter, (int)place.x, (int)place.y);
    add_option(id, given, option);
}

static void add_options(char id[MZ_ID_SIZE], const maze_recipe *recipe)
{
    /* A puzzle of any difficulty is a medium one, and has that one's ID. */
    maze_difficulty difficulty =
        recipe->puzzle && recipe->difficulty == MAZE_ANY_DIFFICULTY ? MAZE_MEDIUM : recipe->difficulty;
    add_number(id, 'B', recipe->braid);
    add_number(id, 'W', recipe->weave);
    add_number(id, 'G', recipe->cheeses);
    add_option(id, recipe->dark, "D");
    add_option(id, difficulty != MAZE_ANY_DIFFICULTY, (const char[]){difficulty_letters[difficulty], '\0'});
    add_option(id, recipe->blocks, "T");
    add_place(id, 'A', recipe->start_given, recipe->start);
    add_place(id, 'Z', recipe->exit_given, recipe->exit);
    add_option(id, recipe->farthest, "F");
    add_option(id, recipe->shape != NULL, recipe->shape);
    add_option(id, recipe->puzzle != NULL, recipe->puzzle);
}

void mz_write_id(const maze_recipe *recipe, char id[MZ_ID_SIZE])
{
    const mz_grid_kind *grid = mz_grid_kind_named(recipe->grid);
    int used = snprintf(id, MZ_ID_SIZE, "%c%c", grid->letter,
                        recipe->puzzle ? PUZZLE_LETTER : mz_generator_kind_named(recipe->algorithm)->letter);
    if (!grid->in_rings && recipe->width != recipe->height)
        used += snprintf(id + used, MZ_ID_SIZE - (size_t)used, "%dX", (int)recipe->width);
    used += snprintf(id + used, MZ_ID_SIZE - (size_t)used, "%d-", (int)recipe->height);
    for (int shift = (mz_max(mz_bit_length(recipe->seed), 1) - 1) / 5 * 5; shift >= 0; shift -= 5)
        id[used++] = digits[recipe->seed >> shift & 31];
    char *check = &id[used++];
    *check = '0';
    id[used] = '\0';
    add_options(id, recipe);

    uint64_t hash = 0;
    for (char *c = id; *c; c++) {
        *c = upper(*c);
        hash = mz_hash_add(hash, (uint8_t)*c);
    }
    *check = digits[hash % 32];
}

static int32_t read_number(const char **at)
{
    int32_t number = 0;
    for (; **at >= '0' && **at <= '9' && number <= MZ_MAX_SIDE; ++*at)
        number = number * 10 + (**at - '0');
    return number;
}

static bool read_head(const char *head, maze_recipe *recipe)
{
    const mz_grid_kind *grid = NULL;
    const mz_generator_kind *generator = NULL;
    for (size_t i = 0; (grid = mz_grid_kind_at(i)) != NULL && upper(grid->letter) != head[0];)
        i++;
    for (size_t i = 0; grid && (generator = mz_generator_kind_at(i)) != NULL && generator->letter != head[1];)
        i++;
    if (!generator && !(grid && head[1] == PUZZLE_LETTER))
        return false;
    recipe->grid = grid->name;
    if (generator)
        recipe->algorithm = generator->name;
    else
        recipe->puzzle = mz_puzzle_kind_name(0);
    head += 2;
    recipe->width = recipe->height = read_number(&head);
    if (*head == 'X') {
        head++;
        recipe->height = read_number(&head);
    }
    return true;
}

/* Mends look-alike letters in place. */
static void read_seed(char *part, maze_recipe *recipe)
{
    for (; *part; part++) {
        *part = (char)(*part == 'O' ? '0' : *part == 'I' || *part == 'L' ? '1' : *part == 'U' ? 'V' : *part);
        const char *digit = strchr(digits, *part);
        if (digit && part[1])
            recipe->seed = recipe->seed << 5 | (uint64_t)(digit - digits);
    }
}

static maze_xy read_place(const char *text)
{
    int32_t x = read_number(&text);
    text += *text == 'X';
    return (maze_xy){x, read_number(&text)};
}

static const char *puzzle_named(const char *part)
{
    for (size_t i = 0; mz_puzzle_kind_name(i); i++) {
        const char *name = mz_puzzle_kind_name(i);
        size_t same = 0;
        while (name[same] && upper(name[same]) == part[same])
            same++;
        if (!name[same] && !part[same])
            return name;
    }
    return NULL;
}

static void read_option(const char *part, maze_recipe *recipe)
{
    const mz_shape *shape = mz_shape_named(part);
    const char *difficulty = part[0] ? strchr(difficulty_letters, part[0]) : NULL;
    if (recipe->puzzle && puzzle_named(part)) {
        recipe->puzzle = puzzle_named(part);
    } else if (shape) {
        recipe->shape = mz_shape_name(shape);
    } else if (difficulty) {
        recipe->difficulty = (maze_difficulty)(difficulty - difficulty_letters);
    } else if (part[0] == 'T') {
        recipe->blocks = true;
    } else if (part[0] == 'D') {
        recipe->dark = true;
    } else if (part[0] == 'G') {
        part++;
        recipe->cheeses = mz_clamp(read_number(&part), 2, MZ_MAX_CHEESES);
    } else if (part[0] == 'B') {
        part++;
        recipe->braid = mz_min(read_number(&part), 100);
    } else if (part[0] == 'W') {
        part++;
        recipe->weave = mz_min(read_number(&part), 100);
    } else if (part[0] == 'A') {
        recipe->start_given = true;
        recipe->start = read_place(part + 1);
    } else if (part[0] == 'Z') {
        recipe->exit_given = true;
        recipe->exit = read_place(part + 1);
    } else if (part[0] == 'F') {
        recipe->farthest = true;
    }
}

/* Past the label of "ID SK20-..." or "ID: SK20-...", as sheets and commands print it. No grid starts with I.
 */
static const char *without_label(const char *id)
{
    id += strspn(id, " \t\r\n");
    return upper(id[0]) == 'I' && upper(id[1]) == 'D' ? id + 2 + strspn(id + 2, " :") : id;
}

/* It reads loosely, and then compares the ID with the one that the recipe would have. */
maze_status maze_recipe_from_id(const char *id, maze_recipe *recipe, maze_error *error)
{
    char text[MZ_ID_SIZE] = "", proper[MZ_ID_SIZE];
    size_t length = 0;
    for (const char *c = without_label(id); *c && length + 1 < sizeof text; c++)
        if (!strchr(" \t\r\n", *c))
            text[length++] = upper(*c);
    maze_recipe read = maze_default_recipe();
    if (!read_head(text, &read))
        return mz_fail_text(error, MAZE_BAD_ID, id);
    bool seeded = false;
    for (char *dash = strchr(text, '-'); dash; seeded = true) {
        char *part = dash + 1;
        dash = strchr(part, '-');
        if (dash)
            *dash = '\0';
        if (seeded)
            read_option(part, &read);
        else
            read_seed(part, &read);
        if (dash)
            *dash = '-';
    }
    mz_write_id(&read, proper);
    if (strcmp(proper, text) != 0)
        return mz_fail_text(error, MAZE_BAD_ID, id);
    *recipe = read;
    return MAZE_OK;
}

const char *maze_id(const maze_map *maze)
{
    return maze->id;
}
