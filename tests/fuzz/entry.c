/* libFuzzer's way in. FUZZ_TARGET names the target. */
#include "fuzz.h"

#include <stdlib.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    const fuzz_target *target = fuzz_target_named(getenv("FUZZ_TARGET"));
    REQUIRE(target != NULL);
    target->run(target, (const char *)data, size);
    return 0;
}
