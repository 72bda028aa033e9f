#include "screens/common/recipe_form.h"

#include "bridge/names.h"

#include <QComboBox>
#include <QFormLayout>
#include <QSpinBox>

namespace
{
QSpinBox *sideBox(const char *id, int value)
{
    auto *box = new QSpinBox;
    box->setObjectName(id);
    box->setRange(2, MZ_MAX_SIDE);
    box->setValue(value);
    return box;
}
} // namespace

RecipeForm::RecipeForm(const Recipe &recipe, QWidget *parent)
    : QWidget(parent), m_form(new QFormLayout(this)), m_width(sideBox("width", recipe.width)),
      m_height(sideBox("height", recipe.height)), m_algorithm(new QComboBox)
{
    for (size_t i = 0; const char *name = maze_generator_name(i); i++)
        m_algorithm->addItem(Names::generator(name), QByteArray(name));
    m_algorithm->setObjectName("algorithm");
    m_algorithm->setCurrentIndex(m_algorithm->findData(recipe.algorithm));
    m_form->setContentsMargins({});
    m_form->addRow(tr("&Width:"), m_width);
    m_form->addRow(tr("&Height:"), m_height);
    m_form->addRow(tr("&Generator:"), m_algorithm);
}

Recipe RecipeForm::recipe() const
{
    Recipe recipe;
    recipe.algorithm = m_algorithm->currentData().toByteArray();
    recipe.width = m_width->value();
    recipe.height = m_height->value();
    return recipe;
}
