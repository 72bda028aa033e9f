// Opens a file in the real window, and prints why it was refused. Like the command line, it then ends with 2.
#include "support/player.h"
#include "support/sandbox.h"

#include "storage/maze_source.h"

#include <QApplication>
#include <QLabel>

int main(int argc, char **argv)
{
    const QApplication application(argc, argv);
    const Sandbox sandbox;
    Player player;
    bool refused = false;
    onNextDialog([&](QWidget *dialog) {
        refused = true;
        const auto labels = dialog->findChildren<QLabel *>();
        for (const QLabel *label : labels)
            QTextStream(stdout) << label->text() << ' ';
        dialog->close();
    });
    player.window.open(MazeSource::argument(QApplication::arguments().value(1)));
    return refused ? 2 : 0;
}
