#pragma once

#include "storage/recipe.h"

#include <QObject>

class QComboBox;
class QFormLayout;
class QLineEdit;
class QSpinBox;

// The choices that make a random maze, as rows of a form.
class RecipeForm : public QObject
{
    Q_OBJECT

public:
    enum Row { Grid = 1, Size = 2, Shape = 4, Generator = 8, Loops = 16, Difficulty = 32, AllRows = 63 };

    // It belongs to the form. Where a row is left out, the recipe stays as it was given.
    RecipeForm(QFormLayout *form, const Recipe &recipe, int rows = AllRows);

    // Its silhouette is not loaded.
    Recipe recipe() const;
    void setLargestSide(int cells);
    // With blocks, the size is in tiles.
    void setBlocks(bool blocks);

    // In a box of all the generators, disables those that cannot work on a grid.
    static void suitGenerators(QComboBox *box, const char *grid);

signals:
    void changed();

private:
    void addRow(Row row, const QString &label, QWidget *field);
    void chooseShape();
    void fitSizeToSilhouette();
    void refresh();

    QFormLayout *m_form;
    Recipe m_given;
    int m_rows, m_largestSide = MZ_MAX_SIDE;
    QComboBox *m_grid, *m_shape, *m_algorithm, *m_difficulty;
    QSpinBox *m_width, *m_height, *m_braid;
    QLineEdit *m_word;
};
