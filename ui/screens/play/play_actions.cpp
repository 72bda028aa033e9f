#include "screens/play/play_actions.h"

#include "render/icons.h"
#include "screens/play/endless_words.h"
#include "storage/key_map.h"

#include <QMenu>

PlayActions PlayActions::addTo(QMenu *menu)
{
    const auto add = [menu](const char *id, const QString &text, const QString &tip,
                            const QKeySequence &keys = {}) {
        QAction *action = menu->addAction(text, keys);
        action->setObjectName(id);
        action->setToolTip(tip);
        action->setAutoRepeat(false);
        return action;
    };
    PlayActions made{};
    made.pause = add("pause", tr("&Pause"), tr("Stop the clock and hide the maze"));
    made.retry = add("restart", tr("&Retry"), tr("Start this maze again"));
    made.takeBack = add("takeBack", tr("Back to m&y run"), tr("Return to the longer run that you left"));
    made.reset = add("reset", tr("R&eset"), tr("Make a new maze"));
    menu->addSeparator();
    // The page takes Space itself, which must still press a button that has the focus.
    made.wait = add("wait", tr("&Wait"), tr("Stand still while the cats move (Space)"));
    made.stepBack = add("stepBack", tr("Step &back"), {});
    made.redo = add("redo", tr("Re&do"), tr("Make the move that you took back"));
    made.stepBack->setAutoRepeat(true);
    made.redo->setAutoRepeat(true);
    made.marker = add("marker", tr("Mar&ker"), tr("Drop a marker here, or pick it up"));
    menu->addSeparator();
    made.hint = add("hint", tr("&Hint"), {});
    made.showWay =
        add("showWay", tr("&Show the way"), tr("Draw a way to the cheese; the win earns one star"));
    made.claim =
        add("claim", tr("&No way out!"), tr("Win if the cheese cannot be reached, and lose if it can"));
    menu->addSeparator();
    made.firstPerson =
        add("firstPerson", {}, tr("Start this maze again in the other view, which has its own records"),
            Qt::CTRL | Qt::SHIFT | Qt::Key_F);
    made.options = add("options", tr("&Options…"), tr("Choose the size, the generator and the time"));
    made.edit = add("edit", tr("Edit a &copy"), tr("Send a copy of this maze to the editor"),
                    Qt::CTRL | Qt::SHIFT | Qt::Key_E);
    made.copy = add("copy", tr("Copy &maze"), tr("As a picture and as text"), QKeySequence::Copy);
    made.copyId = add("copyId", tr("Copy maze &ID"), tr("The ID opens this maze anywhere"),
                      Qt::CTRL | Qt::SHIFT | Qt::Key_C);
    const std::pair<QAction *, Icon> icons[] = {
        {made.pause, Icon::Pause},   {made.retry, Icon::Retry},    {made.reset, Icon::Random},
        {made.wait, Icon::Wait},     {made.stepBack, Icon::Undo},  {made.redo, Icon::Redo},
        {made.marker, Icon::Marker}, {made.hint, Icon::Hint},      {made.showWay, Icon::Route},
        {made.claim, Icon::NoEntry}, {made.options, Icon::Details}};
    for (const auto &[action, icon] : icons)
        action->setIcon(iconFor(icon));
    return made;
}

QList<QAction *> PlayActions::buttons() const
{
    return {wait, stepBack, redo, marker, hint, showWay, retry, takeBack, reset, options, claim};
}

bool PlayActions::needsButton(const QAction *action, const mz_match_status &status) const
{
    if (!action->isVisible())
        return false;
    if (action == stepBack)
        return status.puzzle || status.may_get_stuck;
    if (action == marker)
        return status.easy_to_get_lost && !status.puzzle && !status.can_take_back;
    if (action == showWay)
        return !status.puzzle || (status.helped && !status.can_take_back && status.origin != MZ_FROM_QUICK);
    if (action == claim)
        return status.origin == MZ_FROM_LEVEL || status.puzzle;
    // The smallest window has no room for these beside "Back to my run", or for Redo beside Wait and Options.
    if (action == redo || action == options || action == reset)
        return !status.can_take_back && !(action == redo && status.may_wait && options->isVisible());
    return true;
}

void PlayActions::bindKeys(const KeyMap &keys) const
{
    const std::pair<QAction *, Control> bound[] = {
        {pause, Control::Pause},       {retry, Control::Retry},   {reset, Control::Reset},
        {stepBack, Control::StepBack}, {marker, Control::Marker}, {hint, Control::Hint},
        {showWay, Control::ShowWay},   {claim, Control::Claim},   {options, Control::Options}};
    for (const auto &[action, control] : bound)
        action->setShortcut(keys.keyFor(control).typed);
    // Redo has no letter of its own, which might be one that the player has bound to something else.
    QList<QKeySequence> redoKeys = QKeySequence::keyBindings(QKeySequence::Redo);
    if (const int back = keys.keyFor(Control::StepBack).typed; back != 0)
        redoKeys.prepend(QKeyCombination(Qt::ShiftModifier, Qt::Key(back)));
    if (const QKeySequence usual(Qt::CTRL | Qt::Key_Y); !redoKeys.contains(usual))
        redoKeys.append(usual);
    redo->setShortcuts(redoKeys);
}

void PlayActions::showStatus(const mz_match_status &status) const
{
    claim->setVisible(status.may_have_no_way_out);
    for (QAction *action : {reset, options})
        action->setVisible(status.origin == MZ_FROM_QUICK);
    const bool endless = status.origin == MZ_FROM_ENDLESS;
    edit->setVisible(status.origin != MZ_FROM_EDITOR && !endless);
    showWay->setVisible(!endless);
    retry->setVisible(!endless || status.over); // or a slip of the finger would end the run
    hint->setToolTip(endless ? EndlessWords::hintCost()
                             : tr("Show the next few steps; the win earns one star"));
    firstPerson->setVisible(!endless);
    firstPerson->setText(status.first_person ? tr("&View from above") : tr("Mouse’s-eye &view"));
    takeBack->setVisible(status.can_take_back);
    // In a puzzle, Undo steps back for as long as there is a move to take back.
    takeBack->setShortcut(status.puzzle && status.moves > 0 ? QKeySequence() : QKeySequence::Undo);
    wait->setVisible(status.may_wait);
    redo->setVisible(status.puzzle);

    for (QAction *action : {stepBack, marker, claim})
        action->setEnabled(status.live);
    for (QAction *action : {wait, hint, showWay})
        action->setEnabled(status.live && !status.caught);
    redo->setEnabled(status.live && status.can_redo);
    stepBack->setToolTip(status.puzzle ? tr("Take a move back, free of charge")
                                       : tr("Take a move back; it still counts"));
    pause->setEnabled(!status.over);
    pause->setText(status.paused ? tr("Res&ume") : tr("&Pause"));
}
