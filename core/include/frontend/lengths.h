/* Lengths on paper, in points. */
#ifndef MZ_FRONTEND_LENGTHS_H
#define MZ_FRONTEND_LENGTHS_H

#include "frontend/geometry.h"

#include <stdbool.h>

#ifdef __cplusplus
extern "C" {
#endif

#define MZ_POINT 1.0
#define MZ_INCH 72.0
#define MZ_MILLIMETRE (MZ_INCH / 25.4)

/* A number above 0, such as "1.5" or "1,5", and perhaps a unit: pt, mm, cm or in. Without one it is in
 * `usual_unit`, such as MZ_POINT. False if the text is anything else. */
bool mz_read_length(const char *text, double usual_unit, double *points);
/* A width and a height with a unit, such as "6x9in" or "148mm x 210mm". */
bool mz_read_size(const char *text, mz_point *points);

#ifdef __cplusplus
}
#endif

#endif
