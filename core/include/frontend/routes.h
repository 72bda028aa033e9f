/* Routes, beyond the public interface. */
#ifndef MZ_FRONTEND_ROUTES_H
#define MZ_FRONTEND_ROUTES_H

#include <maze/format.h>
#include <maze/solve.h>

#ifdef __cplusplus
extern "C" {
#endif

/* The moves of a route, or -1 if it is none. */
int32_t mz_route_length(const maze_route *route);

/* Writes the moves: as U, R, D and L on squares, and otherwise as the direction words of files, with commas
 * between. Returns false if the sink did. */
bool mz_write_moves(const maze_route *route, maze_sink sink);

#ifdef __cplusplus
}
#endif

#endif
