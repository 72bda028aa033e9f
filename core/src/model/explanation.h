/* How a generator or solver describes itself for a lesson. Watch keeps a second run of it one step behind,
 * and a step is explained by comparing the two, so the fast loops record nothing. */
#ifndef MZ_EXPLANATION_H
#define MZ_EXPLANATION_H

#include "base/memory.h"
#include "frontend/lesson.h"
#include "grid/grid.h"

typedef enum mz_structure_kind {
    MZ_NO_STRUCTURE,
    MZ_STACK, /* listed from the bottom */
    MZ_QUEUE, /* listed from the front */
    MZ_TWO_QUEUES,
    MZ_PLAIN_LIST,
    MZ_BINARY_HEAP,
    MZ_PARENT_ARRAY /* a generator's sets, which need no listing; any entries go above them */
} mz_structure_kind;

/* What an entry shows besides its cell. */
typedef enum mz_entry_form {
    MZ_CELL_ALONE,
    MZ_WITH_VALUE,
    MZ_WITH_ESTIMATE, /* the value, the estimate and their sum */
    MZ_CELL_PAIR,
    MZ_PAIR_WITH_VALUE
} mz_entry_form;

/* The strings are names, which a front end words. */
typedef struct mz_description {
    mz_structure_kind structure;
    mz_entry_form form;
    const char *heading;
    const char *opening;                  /* the sentence for step 0, given the first cell */
    const char *closing;                  /* for the last step, if the usual words are not enough; or NULL */
    const char *winning_line;             /* a solver's, on finding a route */
    const char *code[MZ_MOST_CODE_LINES]; /* each indented by a space for each level */
} mz_description;

typedef struct mz_entry {
    uint32_t id; /* small, and the same from step to step; a repeat of one is dropped */
    mz_cell cell, other;
    uint32_t value, estimate;
    bool second;  /* it is in the second of two queues */
    bool changed; /* the step took it out, or put it in, or gave it this value */
} mz_entry;

/* All zeros is empty. */
typedef struct mz_structure {
    mz_entry *entries;
    size_t count, capacity;
    bool out_of_memory;
} mz_structure;

void mz_add_entry(mz_structure *structure, mz_entry entry);
/* An entry that is just a cell. */
void mz_add_cell(mz_structure *structure, mz_cell cell);

typedef struct mz_explanation {
    mz_structure before, after;
    mz_sentence sentences[MZ_MOST_SENTENCES];
    int sentence_count;
    const char *line;    /* of the code, or NULL */
    mz_cell cell, other; /* those in question, or MZ_NO_CELL; the mouse is at the first */
    mz_mark next_mark;   /* for the cell that the algorithm has moved on to, if that is neither */
} mz_explanation;

/* Drops repeats from both structures, and sets `changed`. False if memory ran out, now or in listing them. */
bool mz_compare_structures(mz_explanation *step);
/* The first entry that the step took out, which there must be. */
const mz_entry *mz_taken_entry(const mz_explanation *step);

void mz_say(mz_explanation *step, const char *name, const uint32_t *numbers, size_t count);
#define MZ_SAY(step, name, ...)                                                                              \
    mz_say(step, name, (const uint32_t[]){__VA_ARGS__}, MZ_COUNT(((const uint32_t[]){__VA_ARGS__})))
/* Lists the cells of the entries that the step added. Says nothing, and returns false, if there are none. */
bool mz_say_added(mz_explanation *step, const char *name);

#endif
