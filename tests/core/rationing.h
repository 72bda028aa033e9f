/* A heap that refuses each allocation of a job in turn. Only the out-of-memory tests link it. */
#ifndef TESTS_RATIONING_H
#define TESTS_RATIONING_H

#include "support/check.h"

/* For the job to fill in. */
extern maze_error last_error;

/* Repeats a job until it needs fewer allocations than it is allowed, and fails if a round leaks. Each
 * allocation is refused twice: alone, and with all that follow it. */
bool another_round(void);

/* Only the allocations between ration() and one of the other two count. Both fail unless the job owns up. */
void ration(void);
bool was_refused(bool says_so);
bool ran_out(maze_status status);

#define RUNS_OUT(call) (ration(), ran_out(call))
/* For a call that hands something over, in a pointer that is NULL at first. */
#define assert_all_or_nothing(call, made) assert_true(RUNS_OUT(call) ? !(made) : (made) != NULL)

/* A test's setup, and a group's teardown. */
int start_afresh(void **state);
int report_refusals(void **state);

#endif
