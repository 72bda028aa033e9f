#pragma once

#include "bridge/recipe.h"

#include <QWidget>

class QComboBox;
class QFormLayout;
class QSpinBox;

// The choices that make a random maze.
class RecipeForm : public QWidget
{
    Q_OBJECT

public:
    explicit RecipeForm(const Recipe &recipe, QWidget *parent = nullptr);

    Recipe recipe() const;
    // For a dialog's own rows.
    QFormLayout *form() const { return m_form; }

private:
    QFormLayout *m_form;
    QSpinBox *m_width, *m_height;
    QComboBox *m_algorithm;
};
