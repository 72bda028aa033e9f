#include "support/english.h"
#include "support/player.h"
#include "support/sandbox.h"

#include "screens/help/help_card.h"
#include "screens/play/banner.h"
#include "storage/levels.h"
#include "storage/preferences.h"
#include "widgets/board/play_board.h"
#include "widgets/game_button.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QLabel>
#include <QMenu>
#include <QMenuBar>
#include <QMessageBox>
#include <QPushButton>
#include <QScopeGuard>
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
// For as long as the result lives.
auto systemSpeaks(const char *language)
{
    const QByteArray before = qgetenv("MOUSEMAZE_LANGUAGE");
    qputenv("MOUSEMAZE_LANGUAGE", language);
    return qScopeGuard([before] { qputenv("MOUSEMAZE_LANGUAGE", before); });
}

// Opens each dialog that the menus now offer and that is not yet among `seen`.
QStringList englishInDialogs(Player &player, QStringList &seen)
{
    QStringList english;
    const auto menus = player.window.menuBar()->actions();
    for (const QAction *menu : menus) {
        const auto actions = menu->menu()->actions();
        for (QAction *action : actions) {
            // Print is left alone: its dialog is the system's, and asks for the real printers.
            if (!action->text().endsWith(u'…') || !action->isEnabled() || seen.contains(action->text()) ||
                action->shortcut() == QKeySequence::Print)
                continue;
            seen << action->text();
            onNextDialog([&english](QWidget *dialog) {
                english << englishIn(*dialog);
                dialog->close();
            });
            action->trigger();
            player.activate();
        }
    }
    return english;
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
        QVERIFY(std::any_of(cards.begin(), cards.end(), [](HelpCard *card) {
            return card->accessibleName().contains("7 gives a hint");
        }));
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
            player.wait(10);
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
        change(player,
               [](QWidget *dialog) { dialog->findChild<QComboBox *>("language")->setCurrentIndex(2); });
        QTRY_COMPARE(player.title(), "小鼠迷宫");
        QCOMPARE(player.window.geometry(), geometry);
        player.window.continueRun();
        QCOMPARE(player.game().moves, 1U);
    }

    void aSavedGameIsContinuedInTheNewLanguage()
    {
        const std::function<void(MainWindow &)> games[] = {
            [](MainWindow &window) { window.playFile(levelsOf("adventure").constFirst()); },
            [](MainWindow &window) { window.playDaily(QDate(2025, 3, 1)); },
            [](MainWindow &window) { window.playQuick(); }};
        for (const auto &start : games) {
            const Sandbox sandbox;
            Player player;
            const auto caption = [&] {
                const PlayWords words(player.page().match());
                return QStringList{words.name(), player.status().origin == MZ_FROM_QUICK ? words.recipeNote()
                                                                                         : words.note()};
            };
            start(player.window);
            player.press(Qt::Key_Right);
            change(player,
                   [](QWidget *dialog) { dialog->findChild<QComboBox *>("language")->setCurrentIndex(2); });
            QTRY_COMPARE(player.title(), "小鼠迷宫");
            const QString offered = player.window.runToContinue();
            player.window.continueRun();
            const QStringList continued = caption();
            QVERIFY2(offered.startsWith(continued.first()), qPrintable(offered));
            start(player.window);
            QCOMPARE(continued, caption());
        }
    }

    void theSystemsLanguageIsFollowed_data()
    {
        QTest::addColumn<QByteArray>("system");
        QTest::addColumn<QString>("title");
        for (const char *name : {"zh_CN", "zh-Hans", "zh_SG"})
            QTest::newRow(name) << QByteArray(name) << "小鼠迷宫";
        for (const char *name : {"en_GB", "zh_TW", "fr"})
            QTest::newRow(name) << QByteArray(name) << "Mouse Maze";
    }

    void theSystemsLanguageIsFollowed()
    {
        QFETCH(QByteArray, system);
        const Sandbox sandbox;
        const auto restore = systemSpeaks(system.constData());
        QTEST(Player().title(), "title");
    }

    // It starts in English, so text that was kept from before the change shows up too.
    void noEnglishIsLeftInChinese()
    {
        const Sandbox sandbox;
        Player player;
        MainWindow &window = player.window;
        const std::function<void()> pages[] = {
            [&] { window.showLevels(); },
            [&] { window.playFile(levelsOf("adventure").constFirst()); },
            [&] {
                player.press(Qt::Key_Right);
                player.press(Qt::Key_P);
            },
            [&] {
                window.playFile(levelsOf("classic").constFirst());
                player.runToCheese();
            },
            [&] { window.playDaily(QDate(2025, 3, 1)); },
            [&] { window.playQuick(); },
            [&] { window.showDaily(); },
            [&] { window.showMoreGames(); },
            [&] { window.playEndless(); },
            [&] { window.showWatch(); },
            [&] { window.showHelp(); },
            [&] { window.showEditor(); },
        };
        for (const auto &show : pages)
            show();
        QVERIFY(englishIn(window).contains("Play levels"));
        change(player,
               [](QWidget *dialog) { dialog->findChild<QComboBox *>("language")->setCurrentIndex(2); });
        QTRY_COMPARE(player.title(), "小鼠迷宫");
        player.activate();

        QStringList english = englishIn(window), dialogs;
        for (const auto &show : pages) {
            show();
            english << englishIn(window);
        }
        english << englishInDialogs(player, dialogs);
        english.removeDuplicates();
        QVERIFY2(english.isEmpty(), qPrintable(english.join(u'\n')));
        QVERIFY2(dialogs.size() >= 10, qPrintable(dialogs.join(u' ')));

        const auto buttons = window.findChildren<GameButton *>();
        for (const GameButton *button : buttons)
            QVERIFY2(!(button->text() + button->toolTip()).contains(u'('), qPrintable(button->text()));
    }

    void aBadFileIsExplainedInChinese()
    {
        const Sandbox sandbox;
        const auto restore = systemSpeaks("zh_CN");
        Player player;
        QString message, button;
        onNextDialog([&](QWidget *dialog) {
            auto *box = qobject_cast<QMessageBox *>(dialog);
            message = box->text();
            button = box->button(QMessageBox::Ok)->text();
            box->close();
        });
        player.window.playFile(sandbox.write("坏.maze", "mousemaze 1\nmap:\nS.?.E\n"));
        QVERIFY2(message.endsWith("坏.maze，第 3 行，第 3 列：此处不应出现字符“?”。"), qPrintable(message));
        QVERIFY2(button.startsWith("确定"), qPrintable(button));
    }
};

QTEST_MAIN(TestPreferences)
#include "test_preferences.moc"
