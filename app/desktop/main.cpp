#include "screens/window/main_window.h"
#include "storage/maze_source.h"
#include "widgets/appearance.h"
#include "widgets/shutdown.h"

#include <QApplication>
#include <QCommandLineParser>

int main(int argc, char **argv)
{
    const QApplication application(argc, argv);
    setUpApplication();

    QCommandLineParser parser;
    parser.setApplicationDescription(QApplication::translate("main", "A maze game and editor."));
    parser.addHelpOption();
    parser.addVersionOption();
    parser.addPositionalArgument(
        "FILE", QApplication::translate("main", "A maze or a pack to play, or - for standard input."),
        "[FILE]");
    const QCommandLineOption edit("edit", QApplication::translate("main", "Open the editor instead."));
    parser.addOption(edit);
    const QCommandLineOption level(
        "level", QApplication::translate("main", "Of a pack, open this level. The first is 1."), "N");
    parser.addOption(level);
    const QCommandLineOption race(
        "race",
        QApplication::translate("main", "Two players race on the maze, with WASD and the arrow keys."));
    parser.addOption(race);
    const QCommandLineOption firstPerson("first-person",
                                         QApplication::translate("main", "Play through the mouse’s eyes."));
    parser.addOption(firstPerson);
    parser.process(application);
    if (int(parser.isSet(edit)) + int(parser.isSet(race)) + int(parser.isSet(firstPerson)) > 1)
        parser.showHelp(2);
    if (parser.isSet(level) && (parser.value(level).toInt() < 1 || parser.positionalArguments().isEmpty()))
        parser.showHelp(2);

    // A pipe is read before the window shows, because a slow one would freeze it.
    const QString path = parser.positionalArguments().value(0);
    MazeSource source = MazeSource::argument(path);
    if (parser.isSet(level))
        source = source.withLevel(parser.value(level).toInt());
    MainWindow window;
    saveOnShutdown(&window, [&] { window.saveForShutdown(); });
    if (path.isEmpty() && !parser.isSet(edit))
        window.askWhoIsPlaying();
    window.show();
    QObject::connect(&window, &MainWindow::firstPainted, &window, [&] {
        if (parser.isSet(edit))
            window.showEditor();
        if (parser.isSet(race) && path.isEmpty())
            window.showRaceSetup();
        else if (parser.isSet(race))
            window.raceOn(std::exchange(source, {}));
        else if (parser.isSet(firstPerson) && path.isEmpty())
            window.playFirstPerson();
        else if (parser.isSet(firstPerson))
            window.openInFirstPerson(std::exchange(source, {}));
        else if (!path.isEmpty())
            window.open(std::exchange(source, {}));
        window.offerRecovery();
    });
    return QApplication::exec();
}
