#pragma once

#include "storage/recipe.h"

#include <QObject>

class QComboBox;
class QFormLayout;
class QLabel;
class QSpinBox;

// The choices that make a random puzzle, as rows of a form.
class PuzzleForm : public QObject
{
    Q_OBJECT

public:
    // It belongs to the form. With `offersMaze`, the first kind is no puzzle, and hides the other rows.
    PuzzleForm(QFormLayout *form, const PuzzleChoices &choices, bool offersMaze);

    PuzzleChoices choices() const;

signals:
    void kindChanged();

private:
    void refresh();

    QFormLayout *m_form;
    QComboBox *m_kind, *m_difficulty;
    QLabel *m_about;
    QSpinBox *m_width, *m_height;
};
