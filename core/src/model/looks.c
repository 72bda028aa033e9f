/* The looks' names, as files spell them. */
#include "model/model.h"

#include <string.h>

static const char *const names[MZ_LOOKS] = {"garden", "kitchen", "pond", "barn", "tower", "desert", "moon"};

const char *mz_look_name(size_t look)
{
    return look < MZ_LOOKS ? names[look] : NULL;
}

bool mz_find_look(const char *name, size_t length, mz_look *look)
{
    for (size_t i = 0; i < MZ_LOOKS; i++)
        if (strlen(names[i]) == length && memcmp(names[i], name, length) == 0) {
            *look = (mz_look)i;
            return true;
        }
    return false;
}
