/* What the editor shows over its maze. */
#ifndef MZ_FRONTEND_EDITOR_VIEW_H
#define MZ_FRONTEND_EDITOR_VIEW_H

#include "frontend/check.h"
#include "frontend/editor.h"
#include "frontend/scene.h"

#ifdef __cplusplus
extern "C" {
#endif

typedef struct mz_check_overlays {
    const mz_check *check; /* NULL for none */
    bool route, sealed, distance, traps;
} mz_check_overlays;

typedef enum mz_cursor_kind { MZ_NO_CURSOR, MZ_POINTER_CURSOR, MZ_KEYBOARD_CURSOR } mz_cursor_kind;

typedef struct mz_editor_view {
    mz_tool tool;
    mz_cursor_kind cursor_kind;
    mz_point cursor;
    mz_check_overlays overlays;
} mz_editor_view;

/* How far from the cursor its marks may reach. */
#define MZ_CURSOR_REACH 2.5

/* All that lies over mz_scene_board(): the grid, the check's overlays, the items, the selection and the
 * cursor. */
maze_status mz_scene_editor(const mz_scene *scene, const mz_editor *editor, const mz_editor_view *view);

#ifdef __cplusplus
}
#endif

#endif
