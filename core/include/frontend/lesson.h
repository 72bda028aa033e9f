/* Why a watched algorithm took its last step, and what it keeps. The core chooses sentences and lines of
 * pseudocode by name, and a front end words them. A cell goes by its number, from 0 in reading order. */
#ifndef MZ_FRONTEND_LESSON_H
#define MZ_FRONTEND_LESSON_H

#include "frontend/watch.h"

#ifdef __cplusplus
extern "C" {
#endif

enum { MZ_MOST_SENTENCES = 6, MZ_MOST_NUMBERS = 8, MZ_MOST_CODE_LINES = 8 };

/* Numbers past the last that its wording asks for continue that one, as a list. */
typedef struct mz_sentence {
    const char *name;
    uint32_t numbers[MZ_MOST_NUMBERS];
    int count;
} mz_sentence;

typedef struct mz_code_line {
    const char *name;
    int indent;
    bool lit;
} mz_code_line;

typedef struct mz_lesson {
    mz_sentence sentences[MZ_MOST_SENTENCES]; /* at least one; the first says the most */
    int sentence_count;
    mz_code_line code[MZ_MOST_CODE_LINES];
    int line_count;
    const char *structure;    /* the name of its heading */
    size_t entries;           /* in its stack, queue or list */
    bool is_stack, is_absent; /* a stack is best in a tall area, and no structure needs none */
    bool shows_roots;         /* the board has a ring round the number of each set's root */
} mz_lesson;

mz_lesson mz_lesson_of(const mz_watch *watch);

typedef enum mz_chip_shape { MZ_BARE_CHIP, MZ_BOX_CHIP, MZ_ROUND_CHIP } mz_chip_shape;
/* What the last step did with a part of a diagram. */
typedef enum mz_emphasis { MZ_AS_BEFORE, MZ_IN_QUESTION, MZ_ADDED, MZ_REMOVED } mz_emphasis;

typedef struct mz_chip {
    mz_box box;
    mz_chip_shape shape;
    mz_emphasis emphasis;
    mz_colour colour;
    const char *word;           /* the name of one to show in place of the label, or NULL */
    char label[24], detail[40]; /* digits and signs; the detail goes under the label */
} mz_chip;

/* From a child's chip to its parent's; or a side of a stack. */
typedef struct mz_branch {
    mz_point from, to;
    mz_emphasis emphasis;
} mz_branch;

enum { MZ_MOST_CHIPS = 384 };

typedef struct mz_diagram {
    mz_chip chips[MZ_MOST_CHIPS];
    mz_branch branches[MZ_MOST_CHIPS]; /* they lie under the chips */
    int chip_count, branch_count;
} mz_diagram;

typedef struct mz_diagram_request {
    mz_box area;
    double
        text_size; /* labels are about this high or more; a chip such as "+12" stands for what is left out */
    double progress; /* from 0 to 1, as trees move from where they were before the step */
    const mz_palette *palette;
} mz_diagram_request;

/* Lays out the algorithm's structure. It fails only with MAZE_NO_MEMORY, and has then left something out. */
maze_status mz_lay_out_diagram(const mz_watch *watch, const mz_diagram_request *request, mz_diagram *diagram);

#ifdef __cplusplus
}
#endif

#endif
