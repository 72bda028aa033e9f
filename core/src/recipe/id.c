/* Maze IDs, such as SK20-4HT9ZQ7 or HB30X20-2MK-B25-H-HEART: the grid's and the generator's letters and the
 * size; the seed in base 32, with a check digit for the whole ID; and the options. */
#include "recipe/recipe.h"

#include "generate/generator.h"
#include "generate/shape.h"

#include <stdio.h>

/* With no I, L, O or U, which a reader of paper takes for 1, 0 and V. */
static const char digits[] = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";
static const char difficulty_letters[] = "?EMH";

static char upper(char c)
{
    return (char)(c >= 'a' && c <= 'z' ? c - 'a' + 'A' : c);
}

static void write_options(const maze_recipe *recipe, char *text, size_t size)
{
    char braid[16] = "", cheeses[16] = "",
         difficulty[3] = {'-', difficulty_letters[recipe->difficulty], '\0'};
    if (recipe->braid > 0)
        snprintf(braid, sizeof braid, "-B%d", (int)recipe->braid);
    if (recipe->cheeses > 0)
        snprintf(cheeses, sizeof cheeses, "-G%d", (int)recipe->cheeses);
    snprintf(text, size, "%s%s%s%s%s%s%s", braid, cheeses, recipe->dark ? "-D" : "",
             recipe->difficulty != MAZE_ANY_DIFFICULTY ? difficulty : "", recipe->blocks ? "-T" : "",
             recipe->shape ? "-" : "", recipe->shape ? recipe->shape : "");
}

void mz_write_id(const maze_recipe *recipe, char id[MZ_ID_SIZE])
{
    const mz_grid_kind *grid = mz_grid_kind_named(recipe->grid);
    int used =
        snprintf(id, MZ_ID_SIZE, "%c%c", grid->letter, mz_generator_kind_named(recipe->algorithm)->letter);
    if (!grid->in_rings && recipe->width != recipe->height)
        used += snprintf(id + used, MZ_ID_SIZE - (size_t)used, "%dX", (int)recipe->width);
    used += snprintf(id + used, MZ_ID_SIZE - (size_t)used, "%d-", (int)recipe->height);
    for (int shift = (mz_max(mz_bit_length(recipe->seed), 1) - 1) / 5 * 5; shift >= 0; shift -= 5)
        id[used++] = digits[recipe->seed >> shift & 31];
    char *check = &id[used++];
    *check = '0';
    write_options(recipe, id + used, MZ_ID_SIZE - (size_t)used);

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
    if (!generator)
        return false;
    recipe->grid = grid->name;
    recipe->algorithm = generator->name;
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

static void read_option(const char *part, maze_recipe *recipe)
{
    const mz_shape *shape = mz_shape_named(part);
    const char *difficulty = part[0] ? strchr(difficulty_letters, part[0]) : NULL;
    if (shape) {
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
