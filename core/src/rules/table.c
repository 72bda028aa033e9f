/* The table of mechanics, in the order of mz_item_kind. */
#include "rules/hooks.h"

const mz_mechanic *mz_mechanic_at(size_t kind)
{
    static const mz_mechanic *const table[] = {&mz_cheese, &mz_key,       &mz_door, &mz_portal, &mz_one_way,
                                               &mz_ice,    &mz_crumbling, &mz_hole, &mz_bridge, &mz_crate,
                                               &mz_switch, &mz_gate,      &mz_cat};
    return kind < MZ_COUNT(table) ? table[kind] : NULL;
}
