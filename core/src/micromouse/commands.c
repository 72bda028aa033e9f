/* The protocol's commands: a table, and a small function for each kind. */
#include "micromouse/simulator.h"

#include "base/memory.h"

/* Headings, from where the mouse faces. */
enum { FRONT, FRONT_RIGHT, RIGHT, BACK_RIGHT, BACK, BACK_LEFT, LEFT, FRONT_LEFT };
enum { CLEAR, SET };
enum { WIDTH, HEIGHT };

/* What follows a command's name. */
typedef enum operands { NOTHING, COUNT, NAME, PLACE, PLACE_AND_LETTER, PLACE_AND_TEXT } operands;

typedef struct request {
    int variant;   /* the table's */
    int64_t count; /* 1 if none was given */
    mz_cell cell;  /* MZ_NO_CELL for a place outside the maze */
    mz_span text;  /* the name, letter or text */
} request;

static bool equals(mz_span span, const char *word)
{
    return span.length == strlen(word) && memcmp(span.text, word, span.length) == 0;
}

static bool reply(mz_simulator *simulator, const char *text)
{
    mz_buffer_add_text(&simulator->replies, text);
    mz_buffer_add_text(&simulator->replies, "\n");
    return true;
}

static bool tell_size(mz_simulator *simulator, const request *asked)
{
    const mz_grid *grid = &simulator->maze->grid;
    mz_buffer_add_number(&simulator->replies,
                         (uint64_t)(asked->variant == WIDTH ? grid->width : grid->height));
    return reply(simulator, "");
}

static bool tell_wall(mz_simulator *simulator, const request *asked)
{
    int heading = (simulator->stance.heading + asked->variant) % MZ_HEADINGS;
    return reply(simulator, mz_sense_wall(simulator, heading, asked->count) ? "true" : "false");
}

static bool tell_reset(mz_simulator *simulator, const request *asked)
{
    (void)asked;
    return reply(simulator, simulator->reset_pressed ? "true" : "false");
}

static bool tell_stat(mz_simulator *simulator, const request *asked)
{
    for (size_t stat = 0; mz_stat_name(stat); stat++)
        if (equals(asked->text, mz_stat_name(stat))) {
            mz_stat_text text = mz_simulator_stat(simulator, (mz_stat)stat);
            return reply(simulator, text.digits[0] ? text.digits : "-1");
        }
    return false;
}

static bool move(mz_simulator *simulator, const request *asked)
{
    bool arrived = mz_drive_forward(simulator, asked->count * asked->variant);
    simulator->crashes += !arrived;
    simulator->reply_on_arrival = arrived ? "ack\n" : "crash\n";
    return true;
}

static bool turn(mz_simulator *simulator, const request *asked)
{
    mz_drive_turn(simulator, asked->variant);
    simulator->reply_on_arrival = "ack\n";
    return true;
}

static bool reset(mz_simulator *simulator, const request *asked)
{
    (void)asked;
    mz_drive_home(simulator);
    simulator->reset_pressed = false;
    simulator->reply_on_arrival = "ack\n";
    return true;
}

/* -1 if it is not one of them. */
static int index_of_letter(mz_span word, const char *letters)
{
    return mz_is_among(word.text[0], letters) ? (int)(strchr(letters, word.text[0]) - letters) : -1;
}

static bool mark_wall(mz_simulator *simulator, const request *asked)
{
    int side = index_of_letter(asked->text, "nesw");
    if (side >= 0 && asked->cell != MZ_NO_CELL) {
        mz_spot edge = mz_spot_ahead(mz_middle_spot(&simulator->maze->grid, asked->cell), 2 * side);
        uint8_t *mark = mz_wall_mark(simulator, edge);
        *mark = (uint8_t)(asked->variant == SET ? *mark | MZ_WALL_DECLARED : *mark & ~MZ_WALL_DECLARED);
    }
    return side >= 0;
}

static bool set_colour(mz_simulator *simulator, const request *asked)
{
    static const char letters[] = "kbacgorwyBCAGORYV";
    static const mz_colour colours[sizeof letters - 1] = {
        0xff101010, 0xff3b6fe8, 0xffb0b0b0, 0xff4fdde6, 0xff5fd45f, 0xffff9a2e,
        0xffe8413a, 0xffffffff, 0xffffe83d, 0xff1b2f80, 0xff14707a, 0xff505050,
        0xff1c6b2a, 0xff9a4d00, 0xff801b1b, 0xff857500, 0xff6a2fa0};
    int index = index_of_letter(asked->text, letters);
    if (index >= 0 && asked->cell != MZ_NO_CELL) {
        simulator->notes[asked->cell].colour = colours[index];
        simulator->notes[asked->cell].colour_era = simulator->colour_era;
    }
    return index >= 0;
}

static bool clear_colour(mz_simulator *simulator, const request *asked)
{
    if (asked->cell != MZ_NO_CELL)
        simulator->notes[asked->cell].colour_era = 0;
    return true;
}

static bool clear_all_colours(mz_simulator *simulator, const request *asked)
{
    (void)asked;
    simulator->colour_era++;
    return true;
}

/* With no text, it clears the cell's. */
static bool set_text(mz_simulator *simulator, const request *asked)
{
    if (asked->cell == MZ_NO_CELL)
        return true;
    mz_cell_note *note = &simulator->notes[asked->cell];
    char *out = note->text;
    mz_span rest = asked->text;
    for (int letters = 0; letters < MZ_CELL_TEXT_LETTERS && rest.length > 0; letters++) {
        if (letters == MZ_CELL_TEXT_ROW)
            *out++ = '\n';
        size_t length = mz_character_length(rest);
        if (length == 0)
            *out++ = '?';
        for (size_t i = 0; i < length; i++)
            *out++ = mz_printable(rest.text[i]);
        length += length == 0;
        rest = (mz_span){rest.text + length, rest.length - length};
    }
    *out = '\0';
    note->text_era = out > note->text ? simulator->text_era : 0;
    return true;
}

static bool clear_all_text(mz_simulator *simulator, const request *asked)
{
    (void)asked;
    simulator->text_era++;
    return true;
}

typedef enum command_kind { QUESTION, STEP, DISPLAY } command_kind;

typedef struct command {
    const char *name;
    command_kind kind;
    operands operands;
    bool (*obey)(mz_simulator *simulator, const request *asked); /* false if an operand is invalid */
    int variant;
} command;

static const command commands[] = {
    {"mazeWidth", QUESTION, NOTHING, tell_size, WIDTH},
    {"mazeHeight", QUESTION, NOTHING, tell_size, HEIGHT},
    {"wallFront", QUESTION, COUNT, tell_wall, FRONT},
    {"wallRight", QUESTION, COUNT, tell_wall, RIGHT},
    {"wallLeft", QUESTION, COUNT, tell_wall, LEFT},
    {"wallBack", QUESTION, COUNT, tell_wall, BACK},
    {"wallFrontRight", QUESTION, COUNT, tell_wall, FRONT_RIGHT},
    {"wallFrontLeft", QUESTION, COUNT, tell_wall, FRONT_LEFT},
    {"wallBackRight", QUESTION, COUNT, tell_wall, BACK_RIGHT},
    {"wallBackLeft", QUESTION, COUNT, tell_wall, BACK_LEFT},
    {"wasReset", QUESTION, NOTHING, tell_reset, 0},
    {"getStat", QUESTION, NAME, tell_stat, 0},
    {"moveForward", STEP, COUNT, move, 2},
    {"moveForwardHalf", STEP, COUNT, move, 1},
    {"turnRight", STEP, NOTHING, turn, RIGHT},
    {"turnRight90", STEP, NOTHING, turn, RIGHT},
    {"turnRight45", STEP, NOTHING, turn, FRONT_RIGHT},
    {"turnLeft", STEP, NOTHING, turn, LEFT},
    {"turnLeft90", STEP, NOTHING, turn, LEFT},
    {"turnLeft45", STEP, NOTHING, turn, FRONT_LEFT},
    {"ackReset", STEP, NOTHING, reset, 0},
    {"setWall", DISPLAY, PLACE_AND_LETTER, mark_wall, SET},
    {"clearWall", DISPLAY, PLACE_AND_LETTER, mark_wall, CLEAR},
    {"setColor", DISPLAY, PLACE_AND_LETTER, set_colour, 0},
    {"clearColor", DISPLAY, PLACE, clear_colour, 0},
    {"clearAllColor", DISPLAY, NOTHING, clear_all_colours, 0},
    {"setText", DISPLAY, PLACE_AND_TEXT, set_text, 0},
    {"clearText", DISPLAY, PLACE, set_text, 0},
    {"clearAllText", DISPLAY, NOTHING, clear_all_text, 0},
};

/* Takes one space after the word too, so that a cell's text can begin with more. */
static mz_span take_word(mz_span *rest)
{
    const char *at = rest->text, *end = at + rest->length;
    while (at < end && mz_is_blank(*at))
        at++;
    mz_span word = {at, 0};
    for (; at < end && !mz_is_blank(*at); at++)
        word.length++;
    at += at < end;
    *rest = (mz_span){at, (size_t)(end - at)};
    return word;
}

static bool take_number(mz_span *rest, int64_t *number)
{
    mz_span word = take_word(rest);
    bool has_sign = word.length > 0 && mz_is_among(word.text[0], "+-");
    if (!mz_parse_number((mz_span){word.text + has_sign, word.length - has_sign}, number))
        return false;
    *number *= word.text[0] == '-' ? -1 : 1;
    return true;
}

static bool take_place(mz_span *rest, const mz_grid *grid, mz_cell *cell)
{
    int64_t x = 0, y = 0;
    if (!take_number(rest, &x) || !take_number(rest, &y))
        return false;
    bool within = x >= 0 && y >= 0 && x < grid->width && y < grid->height;
    *cell = within ? mz_lattice_cell(grid, (int)x, mz_flipped_row(grid, (int)y)) : MZ_NO_CELL;
    return true;
}

static bool read_operands(mz_span rest, operands wanted, const mz_grid *grid, request *asked)
{
    if (wanted >= PLACE && !take_place(&rest, grid, &asked->cell))
        return false;
    if (wanted == PLACE_AND_TEXT) {
        asked->text = rest;
        return true;
    }
    if (wanted == COUNT && mz_trim(rest).length > 0 && !take_number(&rest, &asked->count))
        return false;
    if (wanted == NAME || wanted == PLACE_AND_LETTER)
        asked->text = take_word(&rest);
    return mz_trim(rest).length == 0 && (wanted != PLACE_AND_LETTER || asked->text.length == 1);
}

/* NULL if the line is no command. */
static const command *parse(mz_span line, const mz_grid *grid, request *asked)
{
    if (line.length > MZ_LONGEST_COMMAND)
        return NULL;
    mz_span name = take_word(&line);
    for (const command *known = commands; known < commands + MZ_COUNT(commands); known++)
        if (equals(name, known->name)) {
            *asked = (request){.variant = known->variant, .count = 1};
            return read_operands(line, known->operands, grid, asked) ? known : NULL;
        }
    return NULL;
}

bool mz_obey(mz_simulator *simulator, mz_span line)
{
    request asked;
    const command *found = parse(line, &simulator->maze->grid, &asked);
    if (found && found->kind == STEP) {
        if (simulator->steps_allowed == 0)
            return false;
        simulator->steps_allowed -= simulator->steps_allowed != MZ_ALL_STEPS;
        simulator->last_stance = simulator->stance;
        simulator->share = 0;
    }
    if (found && found->obey(simulator, &asked)) {
        simulator->picture_changed |= found->kind == DISPLAY;
    } else if (mz_trim(line).length > 0) {
        simulator->invalid_commands++;
        mz_log_add(&simulator->log, line, true);
    }
    return true;
}
