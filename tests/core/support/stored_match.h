/* Matches that keep their things in a store in memory, which is fresh for each test. */
#ifndef MZ_STORED_MATCH_H
#define MZ_STORED_MATCH_H

#include "../front_end/memory_store.h"
#include "frontend/match.h"
#include "support/check.h"

extern memory_store disk;

int open_store(void **state);
int close_store(void **state);
#define WITH_STORE(test) cmocka_unit_test_setup_teardown(test, open_store, close_store)

mz_match *attached(mz_match_source source);

#endif
