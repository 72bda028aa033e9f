#include "support/player.h"
#include "support/sandbox.h"

#include "screens/play/banner.h"

class TestWorlds : public QObject
{
    Q_OBJECT

private slots:
    void everyLevelIsWonWithTheKeyboard_data()
    {
        QTest::addColumn<QStringList>("paths");
        for (const char *pack : {"kitchen", "pond", "barn", "tower"})
            QTest::newRow(pack) << levelsOf(pack);
    }

    void everyLevelIsWonWithTheKeyboard()
    {
        QFETCH(QStringList, paths);
        QCOMPARE(paths.size(), 16);
        const Sandbox sandbox;
        Player player;
        player.window.playFile(paths.constFirst());
        for (const QString &path : std::as_const(paths)) {
            QCOMPARE(QString(player.status().path), path);
            const int par = player.game().shortest;
            QVERIFY2(par > 0, qPrintable(path));
            player.runToCheese();
            QCOMPARE(player.title(), QString("Solved in %1 moves - %2 - Mouse Maze")
                                         .arg(par)
                                         .arg(PlayWords(player.page().match()).name()));
            QVERIFY2(player.page().findChild<Banner *>()->content().stars == 3, qPrintable(path));
            if (path != paths.constLast())
                player.press(Qt::Key_Return);
        }
    }
};

QTEST_MAIN(TestWorlds)
#include "test_worlds.moc"
