#include "support/player.h"
#include "support/sandbox.h"

#include "board/play_board.h"
#include "bridge/preferences.h"
#include "screens/common/game_button.h"
#include "screens/help/help_card.h"
#include "screens/play/banner.h"

#include <QCheckBox>
#include <QComboBox>
#include <QLabel>
#include <QPushButton>
#include <QSpinBox>
#include <QTabWidget>

namespace
{
constexpr char Hall[] = "mousemaze 1\ntime: 900\nmap:\nS..........E\n";

void change(Player &player, const std::function<void(QWidget *)> &fill)
{
    onNextDialog([&](QWidget *dialog) {
        fill(dialog);
        QMetaObject::invokeMethod(dialog, "accept");
    });
    player.press(Qt::Key_Comma, Qt::ControlModifier);
}

// Returns what the form then says.
QString rebind(QWidget *dialog, Control control, Qt::Key key)
{
    dialog->findChild<QTabWidget *>()->setCurrentIndex(1);
    auto *button = dialog->findChild<QPushButton *>(QString("key%1").arg(static_cast<int>(control)));
    button->setChecked(true);
    QTest::keyClick(button, key);
    QString message = dialog->findChild<QLabel *>("keyMessage")->text();
    button->setChecked(false);
    return message;
}
} // namespace

class TestPreferences : public QObject
{
    Q_OBJECT

private slots:
    void keysAreReboundAndClashesCaught()
    {
        const Sandbox sandbox;
        {
            Player player;
            change(player, [](QWidget *dialog) {
                QCOMPARE(rebind(dialog, Control::Right, Qt::Key_H), "H is already the key for “Hint”.");
                QVERIFY(rebind(dialog, Control::Hint, Qt::Key_W).contains("“Up”"));
                QVERIFY(rebind(dialog, Control::Hint, Qt::Key_Left).contains("cannot"));
                rebind(dialog, Control::Hint, Qt::Key_7);
                rebind(dialog, Control::Right, Qt::Key_H);
                rebind(dialog, Control::Pause, Qt::Key_Delete);
            });
        }
        Player player;
        player.window.playFile(sandbox.write("hall.maze", Hall));
        for (const Qt::Key key : {Qt::Key_D, Qt::Key_P, Qt::Key_H, Qt::Key_Right})
            player.press(key);
        QVERIFY(player.game().moves == 2 && !player.game().helped);
        player.press(Qt::Key_7);
        QVERIFY(player.game().helped);

        player.press(Qt::Key_F1);
        QCOMPARE(player.title(), "How to play - Mouse Maze");
        const auto cards = player.window.findChildren<HelpCard *>();
        QVERIFY(std::any_of(cards.begin(), cards.end(), [](HelpCard *card) { return card->accessibleName().contains("7 gives a hint"); }));
        player.press(Qt::Key_Escape);
        player.press(Qt::Key_Return);
        QCOMPARE(player.title(), "hall - Mouse Maze");
    }

    void relaxedSlowAndStill()
    {
        const Sandbox sandbox;
        Player player;
        change(player, [](QWidget *dialog) {
            dialog->findChild<QCheckBox *>("relaxed")->click();
            dialog->findChild<QCheckBox *>("reducedMotion")->click();
            dialog->findChild<QSpinBox *>("speed")->setValue(4);
        });
        player.window.playFile(sandbox.write("hall.maze", Hall));
        QCOMPARE(player.game().seconds, MZ_UNTIMED);
        QKeyEvent down(QEvent::KeyPress, Qt::Key_Right, {});
        QApplication::sendEvent(&player.page(), &down);
        for (int tick = 0; tick < 100; tick++)
            player.page().passTime(10);
        QCOMPARE(player.game().moves, 2U + (1000 - MZ_HOLD_DELAY_MS) / 250);
        QTest::keyRelease(&player.page(), Qt::Key_Right);
        player.runToCheese();
        QVERIFY(!player.page().findChild<Banner *>()->isArriving());
    }

    void theLanguageChangesAtOnceAndTheGameIsKept()
    {
        const Sandbox sandbox;
        Player player;
        player.window.playFile(sandbox.write("hall.maze", Hall));
        player.press(Qt::Key_Right);
        const QRect geometry = player.window.geometry();
        change(player, [](QWidget *dialog) { dialog->findChild<QComboBox *>("language")->setCurrentIndex(2); });
        QTRY_COMPARE(player.title(), "小鼠迷宫");
        QCOMPARE(player.window.geometry(), geometry);
        player.window.continueRun();
        QCOMPARE(player.game().moves, 1U);
    }
};

QTEST_MAIN(TestPreferences)
#include "test_preferences.moc"
