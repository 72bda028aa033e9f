#include "bridge/recipe.h"

extern "C" {
#include "generate/generator.h"
}

#include <QRandomGenerator>

maze_recipe Recipe::forCore() const
{
    maze_recipe recipe = maze_default_recipe();
    recipe.algorithm = algorithm.constData();
    recipe.width = width;
    recipe.height = height;
    recipe.seed = seed;
    return recipe;
}

Recipe Recipe::reseeded() const
{
    Recipe recipe = *this;
    recipe.seed = QRandomGenerator::global()->bounded(1U << 30);
    return recipe;
}

void Recipe::save(QSettings &settings) const
{
    settings.setValue("algorithm", QString::fromUtf8(algorithm));
    settings.setValue("width", width);
    settings.setValue("height", height);
}

Recipe Recipe::load(const QSettings &settings)
{
    Recipe recipe;
    const QByteArray algorithm = settings.value("algorithm").toByteArray();
    if (mz_generator_kind_named(algorithm.constData()))
        recipe.algorithm = algorithm;
    for (auto [key, side] : {std::pair("width", &recipe.width), std::pair("height", &recipe.height)}) {
        const int value = settings.value(key).toInt();
        if (value >= 2 && value <= MZ_MAX_SIDE)
            *side = value;
    }
    return recipe;
}
