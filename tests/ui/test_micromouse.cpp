#include "lifeline.h"
#include "support/player.h"
#include "support/sandbox.h"

#include "storage/maze_source.h"
#include "storage/settings.h"
#include "widgets/board/board_view.h"

#include <QFileDialog>
#include <QLabel>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QSlider>

namespace
{
// Child processes get little time on a busy computer.
#define AWAIT(condition) QTRY_VERIFY_WITH_TIMEOUT(condition, 60000)

class Programmer : public Player
{
public:
    Programmer()
    {
        click("micromouse");
        AWAIT(title() == "Program the mouse - Mouse Maze");
    }

    QString text(const char *name) const { return find<QLabel>(name)->text(); }
    QString log() const { return find<QPlainTextEdit>("log")->toPlainText(); }
    bool isRunning() const { return find("stop")->isEnabled(); }
    void hurry() const { QTest::keyClick(find("speed"), Qt::Key_End); }

    void type(const QString &command) const
    {
        find<QLineEdit>("folder")->setText(MOUSE_PROGRAMS_DIR);
        find<QLineEdit>("command")->clear();
        QTest::keyClicks(find("command"), command);
    }
};
} // namespace

class TestMicromouse : public QObject
{
    Q_OBJECT

private slots:
    void runsStepsResetsAndStops()
    {
        const Sandbox sandbox;
        Programmer pupil;
        pupil.hurry();
        pupil.type("./flood_fill");
        const auto steps = [&] {
            return pupil.text("total-distance").toInt() + pupil.text("total-turns").toInt();
        };
        for (int step = 1; step <= 3; step++) {
            pupil.press(Qt::Key_F6);
            AWAIT(steps() == step);
        }
        QTest::qWait(60);
        QCOMPARE(steps(), 3);

        pupil.press(Qt::Key_F7);
        AWAIT(pupil.text("message").startsWith("Reset is pressed"));
        pupil.press(Qt::Key_F5);
        AWAIT(!pupil.isRunning());
        QVERIFY(pupil.text("message").startsWith("Reached the cheese"));
        QCOMPARE(pupil.text("total-effective-distance").toInt(), pupil.text("total-distance").toInt() + 15);
        QCOMPARE(pupil.log(), "Cheese!");

        pupil.type("./unruly stubborn hang");
        pupil.press(Qt::Key_Return);
        QVERIFY(pupil.isRunning());
        QCOMPARE(steps(), 0);
        pupil.click("stop");
        AWAIT(pupil.text("message").endsWith("The program was stopped."));
    }

    void showsTextAndColoursAndKeepsTheLogPlain()
    {
        const Sandbox sandbox;
        Programmer pupil;
        const auto cell = [&] {
            const BoardView *board = pupil.window.currentPage()->board();
            const QRectF area(board->toView({3.3, 15.3}), board->toView({3.7, 15.7}));
            return pupil.window.currentPage()->board()->grab(area.toRect()).toImage();
        };
        pupil.type(R"(./unruly say "setColor 3 0 w" say <i>jump</i> log <b>hello</b>)");
        pupil.click("run");
        AWAIT(!pupil.isRunning());
        QVERIFY(pupil.log().contains("Invalid command: <i>jump</i>") && pupil.log().contains("<b>hello</b>"));
        const QImage white = cell();
        QCOMPARE(white.pixelColor(0, 0), QColor(Qt::white));
        pupil.type(R"(./unruly say "setColor 3 0 w" say "setText 3 0 8")");
        pupil.click("run");
        AWAIT(!pupil.isRunning());
        QVERIFY(cell() != white);
    }

    void aFloodWhilePausedIsEnded()
    {
        const Sandbox sandbox;
        Programmer pupil;
        pupil.type("./unruly flood turnLeft");
        pupil.click("step");
        AWAIT(pupil.text("message").contains("does not wait for its replies"));
        QCOMPARE(pupil.text("total-turns"), "1");
    }

    void leavingEndsTheProgram()
    {
#ifdef Q_OS_UNIX
        const Sandbox sandbox;
        const Lifeline lifeline;
        Programmer pupil;
        pupil.type("./unruly stubborn child \"" + lifeline.path() + "\" flood-log squeak");
        pupil.click("run");
        AWAIT(lifeline.isHeld() && pupil.log().contains("squeak"));
        pupil.press(Qt::Key_Escape);
        AWAIT(!lifeline.isHeld());
#else
        QSKIP("It needs fork() and a FIFO");
#endif
    }

    void opensMazesButRunsNothingByItself()
    {
        const Sandbox sandbox;
        Settings().setValue("micromouse/command", "./absent");
        Programmer pupil;
        pupil.window.open(MazeSource::file(sandbox.write("mine.txt", "#####\n#S.E#\n#####\n")));
        QVERIFY(pupil.text("mazeName").startsWith("mine"));
        QVERIFY(pupil.text("message").contains("starts at 1,1"));

        QString refusal;
        catchMessage(refusal);
        pupil.window.open(MazeSource::file(SAMPLES_DIR "/v1-hex.maze"));
        QVERIFY(refusal.contains("squares") && pupil.text("mazeName").startsWith("mine"));
        pupil.activate();
        pupil.click("run");
        QVERIFY(pupil.text("message").contains("\"./absent\" could not be started"));
#ifdef Q_OS_UNIX
        pupil.type("unruly");
        pupil.click("run");
        QVERIFY(pupil.text("message").endsWith("write ./unruly"));
#endif
    }

    void copiesTheStartersAndKeepsAPupilsWork()
    {
        const Sandbox sandbox;
        const QString edited = sandbox.write("flood_fill.py", "mine");
        Programmer pupil;
        onNextDialog([&](QWidget *dialog) {
            qobject_cast<QFileDialog *>(dialog)->setDirectory(sandbox.path({}));
            QMetaObject::invokeMethod(dialog, "accept");
        });
        pupil.click("starters");
        QCOMPARE(QFileInfo(edited).size(), 4);
        for (const QString &name : QStringList{"wall_follower.py", "wall_follower.c", "flood_fill.c"}) {
            QCOMPARE(QFileInfo(sandbox.path(name)).size(), QFileInfo(STARTERS_DIR "/" + name).size());
            QVERIFY(QFileInfo(sandbox.path(name)).permission(QFile::WriteOwner));
        }
        QVERIFY(Settings().value("micromouse/command").toString().endsWith(" wall_follower.py"));
        QCOMPARE(QDir(Settings().value("micromouse/folder").toString()), QDir(sandbox.path({})));
        QVERIFY(!pupil.isRunning());
    }
};

QTEST_MAIN(TestMicromouse)
#include "test_micromouse.moc"
