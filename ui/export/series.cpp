#include "export/series.h"

Recipe Series::at(int index) const
{
    const mz_series series = forCore();
    Recipe chosen = Recipe::from(mz_series_recipe(&series, index));
    chosen.shareSilhouette(recipe);
    return chosen;
}

void Series::sizeForAge(int years)
{
    age = years;
    maze_recipe sized = recipe.forCore();
    mz_size_for_age(&sized, age);
    (sized.puzzle ? recipe.puzzle.width : recipe.width) = sized.width;
    (sized.puzzle ? recipe.puzzle.height : recipe.height) = sized.height;
}
