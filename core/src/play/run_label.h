/* The "about" line of a run to continue, which says where its maze came from. It is one JSON object of
 * strings. */
#ifndef MZ_RUN_LABEL_H
#define MZ_RUN_LABEL_H

#include "base/buffer.h"
#include "frontend/match.h"

/* In the order of their names. */
typedef enum mz_label_field {
    MZ_LABEL_ID,
    MZ_LABEL_MAZE,
    MZ_LABEL_NAME,
    MZ_LABEL_NOTE,
    MZ_LABEL_ORIGIN,
    MZ_LABEL_PATH,
    MZ_LABEL_RECORD,
    MZ_LABEL_FIELDS
} mz_label_field;

/* All zeros has every field empty. */
typedef struct mz_run_label {
    mz_buffer fields[MZ_LABEL_FIELDS];
} mz_run_label;

void mz_label_write(const char *const fields[MZ_LABEL_FIELDS], mz_buffer *run);
/* Fails with MAZE_BAD_VALUE if the run has no sound label. mz_label_free() must follow, even then. */
maze_status mz_label_read(const mz_buffer *run, mz_run_label *label);
void mz_label_free(mz_run_label *label);

static inline const char *mz_label_text(const mz_run_label *label, mz_label_field field)
{
    return mz_buffer_text(&label->fields[field]);
}

const char *mz_origin_name(mz_origin origin);
/* An unknown origin reads as a file. So does the editor, since there would be none to go back to. */
mz_origin mz_label_origin(const mz_run_label *label);
/* 0 unless it is a daily maze or puzzle. */
int64_t mz_label_day(const mz_run_label *label);

#endif
