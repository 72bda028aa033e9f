#pragma once

#include "storage/recipe.h"

#include <QObject>
#include <QSize>

class QComboBox;
class QFormLayout;
class QLineEdit;
class QSpinBox;

// The choices that make a random maze, as rows of a form.
class RecipeForm : public QObject
{
    Q_OBJECT

public:
    enum Row {
        Grid = 1,
        Size = 2,
        Shape = 4,
        Generator = 8,
        Loops = 16,
        Difficulty = 32,
        Bridges = 64,
        AllRows = 127
    };

    // It belongs to the form. Where a row is left out, the recipe stays as it was given.
    RecipeForm(QFormLayout *form, const Recipe &recipe, int rows = AllRows);

    // Its silhouette is not loaded.
    Recipe recipe() const;
    void setLargestSide(int cells);
    void setVisible(bool visible);
    // Of Size, Generator and Bridges. Their choices still hold.
    void setHiddenRows(int rows);
    // With blocks, the size is in tiles.
    void setBlocks(bool blocks);

    // The size to go back to when a word or picture is dropped. It is invalid if there is neither.
    QSize plainSize() const { return m_plainSize; }
    void setPlainSize(QSize size);
    // These use the settings' current group.
    static QSize loadPlainSize(const QSettings &settings);
    static void savePlainSize(QSettings &settings, QSize size);

    // Loads a recipe's word or picture, with the window alive. Returns false after Cancel, or after showing a
    // problem.
    static bool loadSilhouette(QWidget *parent, Recipe &recipe);

    // In a box of all the generators, disables those that cannot work on a grid.
    static void suitGenerators(QComboBox *box, const char *grid);

signals:
    void changed();

private:
    void addRow(Row row, const QString &label, QWidget *field);
    void chooseShape();
    bool hasSilhouette() const;
    void rememberOrRestoreSize();
    bool fitSizeToSilhouette();
    void refresh();

    QFormLayout *m_form;
    Recipe m_given;
    QSize m_plainSize;
    QList<QWidget *> m_fields; // those in the form
    int m_rows, m_hiddenRows = 0, m_largestSide = MZ_MAX_SIDE;
    bool m_visible = true;
    QComboBox *m_grid, *m_shape, *m_algorithm, *m_difficulty;
    QSpinBox *m_width, *m_height, *m_braid, *m_weave;
    QLineEdit *m_word;
};
