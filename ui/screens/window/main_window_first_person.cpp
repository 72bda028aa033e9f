// The main window's ways into the first-person view, and how the next maze stays in it.
#include "screens/window/main_window.h"

#include "frontend/first_person.h"
#include "screens/play/play_page.h"
#include "screens/play/play_words.h"
#include "widgets/labels.h"

#include <QScopedValueRollback>

void MainWindow::playFirstPerson()
{
    const QScopedValueRollback wanted(m_firstPerson, FirstPerson::Required);
    play(MatchOpener::quick(this, {Recipe::from(mz_first_person_recipe()).reseeded()}));
}

void MainWindow::openInFirstPerson(const MazeSource &source)
{
    const QScopedValueRollback wanted(m_firstPerson, FirstPerson::Required);
    playFrom(source);
}

void MainWindow::inSameView(void (MainWindow::*openAnother)())
{
    const QScopedValueRollback wanted(m_firstPerson, m_play->status().first_person ? FirstPerson::IfItSuits
                                                                                   : FirstPerson::No);
    (this->*openAnother)();
}

bool MainWindow::chooseView(mz_match &match, QStringList &news)
{
    if (m_firstPerson == FirstPerson::No || mz_match_set_first_person(&match, true))
        return true;
    const QString refusal = PlayWords(&match).firstPersonRefusal();
    if (m_firstPerson == FirstPerson::Required)
        showProblem(this, refusal);
    else
        news << refusal;
    return m_firstPerson != FirstPerson::Required;
}
