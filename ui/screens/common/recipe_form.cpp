#include "screens/common/recipe_form.h"

#include "bridge/names.h"
#include "screens/common/form_dialog.h"

#include <QComboBox>
#include <QFormLayout>
#include <QSpinBox>

RecipeForm::RecipeForm(QFormLayout *form, const Recipe &recipe, Rows rows)
    : QObject(form), m_given(recipe), m_algorithm(new QComboBox)
{
    if (rows == Rows::All) {
        form->addRow(tr("&Width:"), m_width = numberBox("width", 2, MZ_MAX_SIDE, recipe.width));
        form->addRow(tr("&Height:"), m_height = numberBox("height", 2, MZ_MAX_SIDE, recipe.height));
    }
    for (size_t i = 0; const char *name = maze_generator_name(i); i++)
        m_algorithm->addItem(Names::generator(name), QByteArray(name));
    m_algorithm->setObjectName("algorithm");
    m_algorithm->setCurrentIndex(m_algorithm->findData(recipe.algorithm));
    form->addRow(tr("&Generator:"), m_algorithm);
}

Recipe RecipeForm::recipe() const
{
    Recipe recipe = m_given;
    recipe.algorithm = m_algorithm->currentData().toByteArray();
    if (m_width) {
        recipe.width = m_width->value();
        recipe.height = m_height->value();
    }
    return recipe;
}
