/* Where a front end keeps the player's things. The core decides what is kept, and when, but opens no files.
 */
#ifndef MZ_FRONTEND_STORE_H
#define MZ_FRONTEND_STORE_H

#include "frontend/records.h"

#include <maze/format.h>

#ifdef __cplusplus
extern "C" {
#endif

/* Files have names such as "ghosts/12ab.run". A change may be carried out later, on another thread, but in
 * order, and `read` and `list` see every change that was asked for before them. The front end reports its own
 * failures. */
typedef struct mz_store {
    void *context;

    /* Returns false if the file is missing or cannot be read. */
    bool (*read)(void *context, const char *name, maze_sink sink);
    /* False only if the file is known to be missing, and writing it is worth a try. */
    bool (*has)(void *context, const char *name);
    /* Visits a folder's files that end in `suffix`, the newest first, but none that another running copy
     * holds. */
    void (*list)(void *context, const char *folder, const char *suffix,
                 void (*visit)(void *visitor, const char *name), void *visitor);

    /* Both replace the file whole or not at all. The second writes a .maze file, and takes the maze. */
    void (*write)(void *context, const char *name, const void *bytes, size_t size);
    void (*write_maze)(void *context, const char *name, maze_map *maze);
    /* A file that is `superseded` must stay if the latest `write` failed. */
    void (*remove)(void *context, const char *name, bool superseded);
    void (*rename)(void *context, const char *name, const char *new_name);
    /* Keeps other running copies away from one file, until another is held. NULL holds none. */
    void (*hold)(void *context, const char *name);

    mz_record (*record)(void *context, const char *key);
    /* As mz_records_add(). */
    void (*add_record)(void *context, const mz_record *update);
    int64_t (*today)(void *context); /* as a Julian day number */

    uint32_t tag; /* a random number, which tells this copy's files from another's */
} mz_store;

#ifdef __cplusplus
}
#endif

#endif
