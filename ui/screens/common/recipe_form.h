#pragma once

#include "bridge/recipe.h"

#include <QObject>

class QComboBox;
class QFormLayout;
class QSpinBox;

// The choices that make a random maze, as rows of a form.
class RecipeForm : public QObject
{
    Q_OBJECT

public:
    // Without the layout's rows, the recipe's grid and size stay as they are.
    enum class Rows { All, WithoutLayout };

    // It belongs to the form.
    RecipeForm(QFormLayout *form, const Recipe &recipe, Rows rows = Rows::All);

    Recipe recipe() const;

private:
    Recipe m_given;
    QSpinBox *m_width = nullptr, *m_height = nullptr;
    QComboBox *m_algorithm;
};
