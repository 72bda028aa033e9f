#pragma once

#include "export/pages.h"
#include "frontend/pages.h"
#include "storage/recipe.h"

// An mz_worksheet that owns its recipe and its title.
struct Worksheet {
    Recipe recipe;                                // with its silhouette loaded
    mz_worksheet layout = mz_default_worksheet(); // but for the recipe
    QString title;

    // How many mazes a page can hold.
    static QList<int> layouts();
    // Each maze is made when its page is painted. The pages hold a copy of the worksheet.
    Pages pages() const;
};
