// Kills the game at random moments while it saves a maze and its progress. Each file must be the old one or
// the new one. Usage: soak_kills [ROUNDS]
#include "support/player.h"
#include "support/sandbox.h"

#include "screens/editor/editor_page.h"

#include <QApplication>
#include <QBuffer>
#include <QCryptographicHash>
#include <QMimeData>
#include <QProcess>
#include <QRandomGenerator>
#include <QThread>

namespace
{
QByteArray digestOf(const QByteArray &bytes)
{
    return QCryptographicHash::hash(bytes, QCryptographicHash::Sha1).toHex();
}

QByteArray contentsOf(const QString &path)
{
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

void announce(const QByteArray &line)
{
    QTextStream(stdout) << line << Qt::endl;
}

// A corridor that no other number gives, and so a new record.
QByteArray levelFor(qsizetype number)
{
    return "mousemaze 1\nmap:\nSE" + QByteArray(18, '#') + '\n' + QByteArray(20, '#') + '\n' +
           QByteArray::number(number, 2).rightJustified(20, '0').replace('0', '#').replace('1', '.') + '\n';
}

void saveAChange(Player &player, const QString &path, bool grow)
{
    player.window.editFile(path);
    player.press(grow ? Qt::Key_Plus : Qt::Key_Minus);
    QBuffer expected;
    expected.open(QIODevice::WriteOnly);
    maze_write(&player.window.findChild<EditorPage *>()->document().maze(), "maze",
               MazeFiles::sinkFor(expected), nullptr);
    announce("saving " + digestOf(expected.data()));
    player.press(Qt::Key_S, Qt::ControlModifier);
    announce("saved");
}

[[noreturn]] void saveForEver(const QDir &home, qsizetype wins)
{
    Player player;
    for (;; wins++) {
        saveAChange(player, home.filePath("drawn.maze"), wins % 2 == 0);
        QMimeData level;
        level.setText(levelFor(wins));
        player.window.showLevels();
        player.window.open(MazeSource::offered(level, "Level"));
        announce("winning");
        player.press(Qt::Key_Right);
        announce("won");
    }
}

// -1 if the file is damaged.
qsizetype recordsIn(const QByteArray &text)
{
    mz_records records{};
    const bool whole = text.endsWith('\n') &&
                       mz_records_read(&records, text.constData(), size_t(text.size()), nullptr) == MAZE_OK;
    const auto count = qsizetype(records.count);
    mz_records_free(&records);
    return whole ? count : -1;
}

// Returns what the game announced before it died.
QByteArrayList runAndKill(qsizetype wins, int microseconds)
{
    QProcess game;
    game.start(QApplication::applicationFilePath(), {"--victim", QString::number(wins)});
    QByteArray said;
    while (!said.contains("won")) {
        if (!game.waitForReadyRead())
            qFatal("The game did not save: %s%s", said.constData(), game.readAllStandardError().constData());
        said += game.readAllStandardOutput();
    }
    QThread::usleep(static_cast<unsigned long>(microseconds));
    game.kill();
    game.waitForFinished();
    return (said + game.readAllStandardOutput()).trimmed().split('\n');
}
} // namespace

int main(int argc, char **argv)
{
    const QApplication application(argc, argv);
    const QStringList arguments = QApplication::arguments();
    if (arguments.value(1) == "--victim")
        saveForEver(qEnvironmentVariable("MOUSEMAZE_HOME"), arguments.value(2).toInt());

    const Sandbox sandbox;
    const QByteArray row = QByteArray(600, '.') + '\n';
    const QString drawn =
        sandbox.write("drawn.maze", "mousemaze 1\nmap:\nSE" + row.mid(2) + row.repeated(599));
    const int rounds = arguments.value(1, "200").toInt();
    QRandomGenerator random(1);
    qsizetype wins = 0;
    int duringSave = 0, duringWin = 0;
    for (int round = 0; round < rounds; round++) {
        const QByteArrayList said = runAndKill(wins, random.bounded(200'000));
        QByteArray before, after;
        for (const QByteArray &line : said) {
            if (line.startsWith("saving "))
                after = line.mid(7);
            else if (line == "saved" && std::exchange(before, after) == after)
                qFatal("Round %d: the maze was not changed, so the check proves nothing", round);
        }
        const QByteArray found = digestOf(contentsOf(drawn));
        if (found != before && found != after)
            qFatal("Round %d: the maze is neither the old one nor the new one", round);

        const qsizetype fewest = wins + said.count("won"), most = wins + said.count("winning");
        wins = recordsIn(contentsOf(sandbox.path("progress.txt")));
        if (wins < fewest || wins > most)
            qFatal("Round %d: the progress is neither the old one nor the new one", round);
        duringSave += said.last().startsWith("saving") ? 1 : 0;
        duringWin += said.last() == "winning" ? 1 : 0;
    }
    QTextStream(stdout) << rounds << " kills, " << duringSave << " while saving a maze and " << duringWin
                        << " while recording a win: every file was whole\n";
    return duringSave > 0 && duringWin > 0 ? 0 : 1;
}
