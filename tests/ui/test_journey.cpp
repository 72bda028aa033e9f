// Home, the map, the wardrobe, the celebrations and Quick Maze's presets.
#include "support/player.h"
#include "support/sandbox.h"

#include "render/sprites.h"
#include "screens/levels/level_card.h"
#include "screens/levels/map_tab.h"
#include "storage/levels.h"
#include "storage/outfit.h"
#include "text/journey_words.h"

#include <QDialog>
#include <QLabel>
#include <QSpinBox>

namespace
{
// Stores a record for each level, as if it had been won.
void finish(const QStringList &paths, int stars)
{

    mz_records records{};
    for (const QString &path : paths) {
        mz_record record;
        QCOMPARE(mz_record_of_win(Preview::of(path).recordKey.constData(), stars, 9000, false, &record),
                 MAZE_OK);
        QCOMPARE(mz_records_add(&records, &record), MAZE_OK);
    }
    QByteArray text(qsizetype(mz_records_write(&records, nullptr)), 0);
    mz_records_write(&records, text.data());
    mz_records_free(&records);
    QFile file(Places::dataFolder() + "/progress.txt");
    QVERIFY(file.open(QIODevice::WriteOnly));
    file.write(text);
}

QStringList allLevels()
{
    QStringList paths;
    for (size_t i = 0; const char *path = mz_level_path(Levels::packs(), i); i++)
        paths << path;
    return paths;
}

QRect areaOf(const QWidget *widget)
{
    return {widget->mapTo(widget->window(), QPoint()), widget->size()};
}
} // namespace

class TestJourney : public QObject
{
    Q_OBJECT

private slots:
    void rightStopsAtTheEndOfHomesPictures()
    {
        const Sandbox sandbox;
        Player player;
        player.window.resize(720, 500);
        QCoreApplication::processEvents();
        for (int i = 0; i < 4; i++)
            player.press(Qt::Key_Right);
        const QString last = player.focusName();
        player.press(Qt::Key_Right);
        QCOMPARE(player.focusName(), last);
        QCOMPARE(last, "moreGames");
    }

    void playGoesToTheFirstUnfinishedLevelWhereTheMouseStands()
    {
        const Sandbox sandbox;
        finish(allLevels().mid(0, 39) + levelsOf("tower").mid(0, 2), 2);
        Player player;
        player.press(Qt::Key_L, Qt::ControlModifier);
        QCOMPARE(player.find<QLabel>("summary")->text(), "Stars: 82 of 288");
        QCOMPARE(player.find("kitchen")->accessibleDescription(), "Stars: 14 of 48");
        QVERIFY(player.find("kitchen")->geometry().contains(
            player.window.findChild<MapTab *>()->mousePlace().toPoint()));
        player.press(Qt::Key_Return);
        QCOMPARE(QString(player.status().path), levelsOf("kitchen").at(7));

        player.press(Qt::Key_Escape);
        QCOMPARE(player.find<QLabel>("heading")->text(), "Kitchen");
        player.press(Qt::Key_Escape);
        QCOMPARE(player.focusName(), "kitchen");
        player.click("tower");
        player.click("playNext");
        QCOMPARE(QString(player.status().path), levelsOf("tower").at(2));
    }

    void theArrowsFollowTheRoad()
    {
        const Sandbox sandbox;
        Player player;
        player.window.showLevels();
        const std::pair<Qt::Key, const char *> steps[] = {
            {Qt::Key_Down, "pond"},    {Qt::Key_Left, "barn"},       {Qt::Key_Left, "tower"},
            {Qt::Key_Down, "classic"}, {Qt::Key_Right, "adventure"}, {Qt::Key_Right, "kitchen"},
            {Qt::Key_Up, "pond"}};
        for (const auto &[key, world] : steps) {
            player.press(key);
            QCOMPARE(player.focusName(), world);
        }
        player.press(Qt::Key_Return);
        player.press(Qt::Key_Down);
        player.press(Qt::Key_Return);
        QCOMPARE(QString(player.status().path), levelsOf("pond").at(4));
    }

    void aThingIsAnnouncedWornAndKept()
    {
        const Sandbox sandbox;
        {
            Player player;
            player.window.playFile(allLevels().constFirst());
            player.runToCheese();
            QCOMPARE(player.find("reward")->accessibleName(), "New to wear: Bow");
            QCOMPARE(MouseLook::current().worn, 1U);
            player.press(Qt::Key_R);
            player.runToCheese();
            QVERIFY(!player.window.findChild<QWidget *>("reward")->isVisible());
            player.press(Qt::Key_Return);
            player.runToCheese();
            QVERIFY(!player.window.findChild<QWidget *>("reward")->isVisible());
        }
        MouseLook::setCurrent({});
        Player later;
        later.window.showLevels();
        later.click("wardrobe");
        QVERIFY(later.find<GameButton>("bow")->isChecked());
        QCOMPARE(later.find<QLabel>("nextWearable")->text(), "Next to earn: Glasses. Stars to go: 4");
        later.click("glasses");
        QCOMPARE(Outfit::load(), 1U);
        later.click("bow");
        QCOMPARE(Outfit::load(), 0U);
        QCOMPARE(MouseLook::current().worn, 0U);
    }

    void everyThingHasANameAndShowsFromBothSides()
    {
        const auto picture = [](mz_outfit worn, bool above) {
            QImage image(48, 48, QImage::Format_ARGB32_Premultiplied);
            image.fill(Qt::transparent);
            QPainter painter(&image);
            if (above)
                Sprites::mouse(painter, {24, 24}, 48, {}, {0, worn});
            else
                Sprites::portrait(painter, {24, 24}, 48, Sprites::Mood::Eager, {0, worn});
            return image;
        };
        for (const bool above : {false, true}) {
            QList<QImage> seen{picture(0, above)};
            for (size_t i = 0; const mz_wearable *thing = mz_wearable_at(i); i++) {
                const QImage dressed = picture(mz_outfit_toggle(0, i), above);
                QVERIFY2(!seen.contains(dressed) && !JourneyWords::wearable(thing->name).isEmpty(),
                         thing->name);
                seen << dressed;
            }
        }
    }

    void aFinishedWorldHasItsMomentOnce_data()
    {
        QTest::addColumn<Qt::Key>("key");
        QTest::newRow("next") << Qt::Key_Return;
        QTest::newRow("back") << Qt::Key_Escape;
    }

    void aFinishedWorldHasItsMomentOnce()
    {
        QFETCH(Qt::Key, key);
        const Sandbox sandbox;
        const QStringList classic = levelsOf("classic");
        finish(classic.mid(1), 1);
        Player player;
        player.window.playFile(classic.constFirst());
        player.runToCheese();
        player.press(key);
        QCOMPARE(player.title(), "Classic finished! - Mouse Maze");
        QCOMPARE(player.find<QLabel>("stars")->text(), "Stars: 18 of 48");
        player.press(Qt::Key_Return);
        QCOMPARE(QString(player.status().path), levelsOf("adventure").constFirst());

        player.window.playFile(classic.constFirst());
        player.runToCheese();
        player.press(Qt::Key_Return);
        QCOMPARE(QString(player.status().path), classic.at(1));
    }

    void quittingOnTheWinKeepsTheMoment()
    {
        const Sandbox sandbox;
        const QStringList classic = levelsOf("classic");
        finish(classic.mid(1), 1);
        {
            Player player;
            player.window.playFile(classic.constFirst());
            player.runToCheese();
        }
        for (const char *title : {"Classic finished! - Mouse Maze", "Levels - Mouse Maze"}) {
            Player later;
            later.window.showLevels();
            QCOMPARE(later.title(), title);
        }
    }

    void theJourneyEndsWithItsLastUnfinishedLevel()
    {
        const Sandbox sandbox;
        const QStringList levels = allLevels();
        finish(levels.mid(1), 1);
        Player player;
        player.window.playFile(levels.constLast());
        player.runToCheese();
        player.press(Qt::Key_Return);
        QCOMPARE(player.focusName(), "playNext");
        QVERIFY(!player.window.findChild<QWidget *>("ending")->isVisible());
        player.press(Qt::Key_Return);
        player.runToCheese();
        player.press(Qt::Key_Return);
        player.press(Qt::Key_Return);
        QCOMPARE(player.title(), "The End - Mouse Maze");
        player.press(Qt::Key_Return);
        QCOMPARE(player.title(), "Levels - Mouse Maze");

        Player later;
        later.window.showLevels();
        later.click("ending");
        QCOMPARE(later.title(), "The End - Mouse Maze");
    }

    void noButtonsOverlapOrLeaveTheWindow()
    {
        const Sandbox sandbox;
        finish(allLevels(), 3);
        Player player;
        player.window.playQuick();
        player.press(Qt::Key_Right);
        player.press(Qt::Key_Down);
        for (const QSize size : {QSize(720, 500), QSize(720, 1200), QSize(1900, 520), QSize(2560, 1440)})
            for (int page = 0; page < 2; page++) {
                player.window.resize(size);
                player.press(Qt::Key_Escape);
                if (page == 1)
                    player.window.showLevels();
                QCoreApplication::processEvents();
                QRegion taken;
                const auto buttons = player.window.currentPage()->findChildren<GameButton *>();
                for (const GameButton *button : buttons) {
                    if (!button->isVisible())
                        continue;
                    QVERIFY2(player.window.rect().contains(areaOf(button)) &&
                                 !taken.intersects(areaOf(button)),
                             qPrintable(QString("%1 at %2").arg(button->objectName()).arg(size.height())));
                    taken += areaOf(button);
                }
            }
    }

    void presetsComeFirstAndTheFormIsOneStepIn()
    {
        const Sandbox sandbox;
        Player player;
        player.window.playQuick();
        const QByteArray usual = player.page().match()->record_key;
        const auto choose = [&](const QList<Qt::Key> &keys) {
            onNextDialog([&](QWidget *dialog) {
                for (const Qt::Key key : keys)
                    QTest::keyClick(dialog->focusWidget(), key);
            });
            player.press(Qt::Key_O);
            player.activate();
        };
        choose({Qt::Key_Down, Qt::Key_Right, Qt::Key_Right, Qt::Key_Right, Qt::Key_Return});
        QVERIFY(mz_items_of_kind(player.game().rules.maze, MZ_BRIDGE) > 0);
        player.window.playQuick();
        QVERIFY(mz_items_of_kind(player.game().rules.maze, MZ_BRIDGE) > 0);
        choose({Qt::Key_Right, Qt::Key_Return});
        QVERIFY(mz_items_of_kind(player.game().rules.maze, MZ_CAT) > 0);
        choose({Qt::Key_Up, Qt::Key_Up, Qt::Key_Return});
        QCOMPARE(QByteArray(player.page().match()->record_key), usual);
        QCOMPARE(player.game().seconds, 60);

        onQuickForm([](QWidget *form) {
            form->findChild<QSpinBox *>("seconds")->setValue(70);
            qobject_cast<QDialog *>(form)->accept();
        });
        player.press(Qt::Key_O);
        QCOMPARE(player.game().seconds, 70);
    }
};

QTEST_MAIN(TestJourney)
#include "test_journey.moc"
