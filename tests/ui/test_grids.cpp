#include "support/player.h"
#include "support/sandbox.h"

#include "screens/print/worksheet_dialog.h"

#include <QClipboard>
#include <QComboBox>
#include <QLineEdit>
#include <QMessageBox>
#include <QSpinBox>

class TestGrids : public QObject
{
    Q_OBJECT

    static void choose(QWidget *dialog, const char *id, const QByteArray &value)
    {
        auto *box = dialog->findChild<QComboBox *>(id);
        box->setCurrentIndex(box->findData(value));
    }

    static QSize sizeIn(const QWidget *dialog)
    {
        return {dialog->findChild<QSpinBox *>("width")->value(),
                dialog->findChild<QSpinBox *>("height")->value()};
    }

    static void typeWord(QWidget *dialog, const QString &word)
    {
        choose(dialog, "shape", "word");
        QTest::keyClicks(dialog->findChild<QLineEdit *>("word"), word);
    }

private slots:
    void everyGridIsWonAndReopenedByItsId()
    {
        const Sandbox sandbox;
        Player player;
        for (size_t i = 0; const char *grid = mz_grid_name_at(i); i++) {
            onNextDialog([grid](QWidget *dialog) {
                choose(dialog, "algorithm", "sidewinder");
                choose(dialog, "grid", grid);
                choose(dialog, "shape", "heart");
                dialog->findChild<QSpinBox *>("braid")->setValue(80);
                QTest::keyClick(dialog, Qt::Key_Return);
            });
            player.window.askForQuickOptions();
            player.activate();
            QCOMPARE(maze_grid_name(player.game().rules.maze), grid);
            QCOMPARE(PlayWords(player.page().match()).recipeNote().contains("Sidewinder"), i == 0);
            const quint64 hash = mz_maze_hash(player.game().rules.maze);
            player.press(Qt::Key_C, Qt::ControlModifier | Qt::ShiftModifier);
            QVERIFY(PlayWords(player.page().match()).note().contains(QGuiApplication::clipboard()->text()));
            player.runToCheese();
            QCOMPARE(player.game().phase, MZ_SOLVED);

            player.press(Qt::Key_F2);
            onNextDialog([](QWidget *dialog) { QTest::keyClick(dialog, Qt::Key_Return); });
            player.press(Qt::Key_I, Qt::ControlModifier);
            QCOMPARE(mz_maze_hash(player.game().rules.maze), hash);
        }
    }

    void leavingAWordBringsBackTheSize()
    {
        const Sandbox sandbox;
        for (const bool reopened : {false, true}) {
            WorksheetDialog dialog(nullptr);
            if (!reopened) {
                dialog.findChild<QSpinBox *>("width")->setValue(17);
                dialog.findChild<QSpinBox *>("height")->setValue(13);
                typeWord(&dialog, "Muhammad");
            }
            QVERIFY(sizeIn(&dialog).width() > 50);
            QTest::keyClick(dialog.findChild<QComboBox *>("shape"), Qt::Key_Home);
            QCOMPARE(sizeIn(&dialog), QSize(17, 13));
            typeWord(&dialog, "a");
            dialog.reject();
        }
    }

    void refusedQuickOptionsNeedNotBeTypedAgain()
    {
        const Sandbox sandbox;
        Player player;
        bool cameBack = false;
        // Nothing can be drawn of this word, which is found out only when the maze is made.
        const QString invisible(QChar(0x200B));
        onNextDialog([&](QWidget *dialog) {
            choose(dialog, "shape", "word");
            dialog->findChild<QLineEdit *>("word")->setText(invisible);
            dialog->findChild<QSpinBox *>("braid")->setValue(70);
            QTest::keyClick(dialog, Qt::Key_Return);
            onNextDialog([&](QWidget *refusal) {
                refusal->close();
                QVERIFY(qobject_cast<QMessageBox *>(refusal));
                onNextDialog([&](QWidget *again) {
                    cameBack = again->findChild<QSpinBox *>("braid")->value() == 70 &&
                               again->findChild<QLineEdit *>("word")->text() == invisible;
                    again->close();
                });
            });
        });
        player.window.askForQuickOptions();
        QVERIFY(cameBack);
    }

    void optionsThatCannotWorkLeaveTheDialogOpen()
    {
        const Sandbox sandbox;
        Player player;
        QString message;
        bool stayedOpen = false;
        onNextDialog([&](QWidget *dialog) {
            for (const char *id : {"width", "height", "cheeses"}) {
                auto *box = dialog->findChild<QSpinBox *>(id);
                box->setValue(box->maximum());
            }
            catchMessage(message);
            QTest::keyClick(dialog, Qt::Key_Return);
            stayedOpen = dialog->isVisible();
            dialog->close();
        });
        player.window.askForQuickOptions();
        QVERIFY(stayedOpen && !message.isEmpty());
    }

    void aWordShapesTheMaze()
    {
        const Sandbox sandbox;
        Player player;
        onNextDialog([](QWidget *dialog) {
            choose(dialog, "shape", "word");
            dialog->findChild<QLineEdit *>("word")->setText("Lili");
            QTest::keyClick(dialog, Qt::Key_Return);
        });
        player.window.askForQuickOptions();
        player.activate();
        const maze_map *maze = player.game().rules.maze;
        QVERIFY(mz_is_shaped(maze) && maze->grid.width > maze->grid.height);
        player.runToCheese();
        QCOMPARE(player.game().phase, MZ_SOLVED);
    }
};

QTEST_MAIN(TestGrids)
#include "test_grids.moc"
