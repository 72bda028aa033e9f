#include "support/stored_match.h"

memory_store disk;

int open_store(void **state)
{
    (void)state;
    open_memory_store(&disk);
    return 0;
}

int close_store(void **state)
{
    (void)state;
    close_memory_store(&disk);
    return 0;
}

mz_match *attached(mz_match_source source)
{
    mz_match *match = NULL;
    assert_ok(mz_match_open(&source, NULL, &match, NULL));
    mz_match_attach(match, &disk.store);
    return match;
}
