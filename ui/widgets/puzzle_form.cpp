#include "widgets/puzzle_form.h"

#include "text/names.h"
#include "widgets/form_dialog.h"

#include <QComboBox>
#include <QFormLayout>
#include <QLabel>
#include <QSpinBox>

PuzzleForm::PuzzleForm(QFormLayout *form, const PuzzleChoices &choices, bool offersMaze)
    : QObject(form), m_form(form), m_kind(new QComboBox), m_difficulty(new QComboBox), m_about(new QLabel),
      m_width(numberBox("puzzleWidth", MZ_LEAST_PUZZLE_SIDE, MZ_MOST_PUZZLE_SIDE, choices.width)),
      m_height(numberBox("puzzleHeight", MZ_LEAST_PUZZLE_SIDE, MZ_MOST_PUZZLE_SIDE, choices.height))
{
    m_kind->setObjectName("puzzle");
    if (offersMaze)
        m_kind->addItem(tr("Maze"), QByteArray());
    for (size_t i = 0; const char *kind = mz_puzzle_kind_name(i); i++)
        m_kind->addItem(Names::puzzle(kind), QByteArray(kind));
    m_kind->setCurrentIndex(std::max(0, m_kind->findData(choices.kind)));
    m_difficulty->setObjectName("puzzleDifficulty");
    for (const maze_difficulty difficulty : {MAZE_EASY, MAZE_MEDIUM, MAZE_HARD})
        m_difficulty->addItem(Names::difficulty(difficulty));
    m_difficulty->setCurrentIndex(choices.difficulty - MAZE_EASY);

    form->addRow(tr("Ki&nd:"), m_kind);
    form->addRow(QString(), m_about);
    form->addRow(tr("&Width:"), m_width);
    form->addRow(tr("&Height:"), m_height);
    form->addRow(tr("&Difficulty:"), m_difficulty);
    connect(m_kind, &QComboBox::currentIndexChanged, this, &PuzzleForm::refresh);
    refresh();
}

void PuzzleForm::refresh()
{
    const QByteArray kind = m_kind->currentData().toByteArray();
    m_about->setText(Names::aboutPuzzle(kind.constData()));
    for (QWidget *field : std::initializer_list<QWidget *>{m_about, m_width, m_height, m_difficulty})
        m_form->setRowVisible(field, !kind.isEmpty());
    emit kindChanged();
}

PuzzleChoices PuzzleForm::choices() const
{
    return {m_kind->currentData().toByteArray(), m_width->value(), m_height->value(),
            static_cast<maze_difficulty>(MAZE_EASY + m_difficulty->currentIndex())};
}
