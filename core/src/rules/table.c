/* The table of mechanics, in the order of mz_item_kind. */
#include "rules/hooks.h"

const mz_mechanic *const mz_mechanics[MZ_ITEM_KINDS] = {
    &mz_cheese, &mz_key,    &mz_door,  &mz_portal, &mz_one_way, &mz_ice, &mz_crumbling,
    &mz_hole,   &mz_bridge, &mz_crate, &mz_switch, &mz_gate,    &mz_cat};

const mz_mechanic *mz_mechanic_at(size_t kind)
{
    return kind < MZ_ITEM_KINDS ? mz_mechanics[kind] : NULL;
}
