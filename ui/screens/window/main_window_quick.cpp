// The main window's ways into Quick Maze.
#include "screens/window/main_window.h"

#include "screens/play/quick_presets.h"

void MainWindow::playQuick()
{
    QuickOptions options = QuickOptions::load();
    options.recipe = options.recipe.reseeded();
    play(MatchOpener::quick(this, options));
}

void MainWindow::askForQuickPreset()
{
    QuickPresets presets(this);
    const int answer = presets.exec();
    if (answer == QuickPresets::FormWanted)
        askForQuickOptions();
    else if (answer == QuickPresets::IdWanted)
        askForId();
    else if (answer == QuickPresets::PresetChosen && play(MatchOpener::quick(this, presets.options())))
        presets.options().save();
}

void MainWindow::askForQuickOptions()
{
    // The dialog comes back with the same options until they give a maze.
    QuickOptions options = QuickOptions::load();
    Match match;
    while (!match) {
        const auto chosen = options.ask(this);
        if (!chosen)
            return;
        options = *chosen;
        options.recipe = options.recipe.reseeded();
        match = MatchOpener::quick(this, options);
    }
    // Only options that worked are stored, or Quick Maze would never open again.
    if (play(std::move(match)))
        options.save();
}

void MainWindow::askForId()
{
    if (const auto options = QuickOptions::load().askForId(this))
        play(MatchOpener::quick(this, *options));
}
