#include "audio/sounds.h"
#include "screens/play/quick_options.h"
#include "screens/print/worksheet_dialog.h"
#include "storage/preferences.h"
#include "storage/progress.h"
#include "storage/settings.h"
#include "support/sandbox.h"

#ifdef Q_OS_UNIX
#include "../common/faults.h"

#include <csignal>
#endif

#include <QCheckBox>
#include <QLockFile>
#include <QSignalSpy>
#include <QSpinBox>
#include <QTest>

namespace
{
QByteArray contents(const QString &path)
{
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

QString onlyMessage(QSignalSpy &problems)
{
    return problems.wait() && problems.size() == 1 ? problems.first().at(0).toString() : QString();
}
} // namespace

namespace
{
mz_record win(const char *key, int stars, qint64 ms, bool helped)
{
    mz_record news{};
    mz_record_of_win(key, stars, ms, helped, &news);
    return news;
}

mz_record help(const char *key)
{
    mz_record news{};
    mz_record_of_help(key, &news);
    return news;
}
} // namespace

class StoredDataTest : public QObject
{
    Q_OBJECT

private slots:
    void aLockLeftByAKillIsCleared()
    {
        const Sandbox home;
        home.write("progress.txt.lock", {});
        Progress().add(win("won", 3, 1234, false));
        QVERIFY(contents(home.path("progress.txt")).contains("won 3 1234"));
        const QString lock = home.write("settings.ini.lock", {});
        QVERIFY(!Sounds().isMuted());
        QVERIFY(!QFile::exists(lock));
    }

    void version1IsRead()
    {
        const Sandbox home;
        home.write("progress.txt", contents(SAMPLES_DIR "/progress-1.txt"));
        home.write("settings.ini", contents(SAMPLES_DIR "/settings-1.ini"));
        QCOMPARE(Progress().record("0123456789abcdef").best_ms, 12345);
        QCOMPARE(Sounds().volume(), 35);
        QVERIFY(Sounds().isMuted());
    }

    void everyGroupOfSettingsIsRead()
    {
        const Sandbox home;
        home.write("settings.ini", contents(SAMPLES_DIR "/settings-1-full.ini"));
        Preferences::load();
        const Preferences &preferences = Preferences::current();
        QCOMPARE(preferences.language, Language::Chinese);
        QCOMPARE(preferences.theme, ThemeChoice::HighContrast);
        QCOMPARE(preferences.cellsPerSecond, 15);
        QVERIFY(preferences.reducedMotion && preferences.relaxed);
        QCOMPARE(preferences.keys.steeringKeys(), "IASD");
        QCOMPARE(preferences.keys.keyFor(Control::Hint).typed, 0);

        const QuickOptions quick = QuickOptions::load();
        const Recipe &recipe = quick.recipe;
        QCOMPARE(recipe.algorithm + ' ' + recipe.grid + ' ' + recipe.shape, "prim hex heart");
        QCOMPARE((QList{recipe.width, recipe.height, recipe.braid, recipe.cheeses, quick.seconds}),
                 (QList{18, 12, 20, 3, 90}));
        QVERIFY(recipe.dark && recipe.difficulty == MAZE_HARD);

        const WorksheetDialog worksheets(nullptr);
        QCOMPARE(worksheets.findChild<QSpinBox *>("count")->value(), 12);
        const auto switches = worksheets.findChildren<QCheckBox *>();
        QCOMPARE(std::count_if(switches.begin(), switches.end(), [](auto *box) { return !box->isChecked(); }),
                 2);
    }

#ifdef Q_OS_UNIX
    void aFullDiskLeavesProgressWhole()
    {
        const Sandbox home;
        QByteArray before = "mousemaze-progress 1\n";
        for (int key = 100; key < 200; key++)
            before += "maze " + QByteArray::number(key) + " 3 700\n";
        const QString path = home.write("progress.txt", before);
        Progress progress;
        QSignalSpy problems(&progress, &Progress::problem);
        std::signal(SIGXFSZ, SIG_IGN);
        {
            const FullDisk nearly(512); // room for the lock file
            progress.add(win("a", 2, 700, false));
        }
        QCOMPARE(contents(path), before);
        QVERIFY(onlyMessage(problems).contains("cannot be saved in"));
    }
#endif

    void settingsAreWrittenAsTheyChange()
    {
        const Sandbox home;
        Sounds sounds;
        QVERIFY(!QFile::exists(home.path("settings.ini")));
        sounds.setVolume(35);
        sounds.setMuted(true);
        // Qt orders the groups differently on Windows.
        const auto lines = [](const QString &path) {
            QStringList found = QString(contents(path).simplified()).split(u' ');
            found.sort();
            return found;
        };
        QCOMPARE(lines(home.path("settings.ini")), lines(SAMPLES_DIR "/settings-1.ini"));
    }

    void helpLastsUntilTheNextWin()
    {
        const Sandbox home;
        Progress().add(help("a"));
        QVERIFY(Progress().record("a").helped);
        Progress().add(win("a", 1, 500, true));
        QVERIFY(!Progress().record("a").helped);
        Progress().add(win("a", 3, 900, false));
        Progress().add(win("a", 2, 900, false));
        QCOMPARE(Progress().record("a").stars, 3);
        QCOMPARE(Progress().record("a").best_ms, 900);
    }

    void twoCopiesKeepEachOthersRecords()
    {
        const Sandbox home;
        Progress first, second;
        QCOMPARE(second.record("a").stars, 0);
        first.add(win("a", 2, 700, false));
        second.add(win("a", 3, 800, false));
        second.add(win("b", 1, 100, false));
        first.add(help("c"));
        QVERIFY(second.record("c").helped);
        QCOMPARE(contents(home.path("progress.txt")),
                 "mousemaze-progress 1\nmaze a 3 700\nmaze b 1 100\nmaze c 0 - helped\n");
    }

    void aDamagedFileIsSetAside()
    {
        const Sandbox home;
        const QByteArray damaged = "mousemaze-progress 1\nmaze a 2 700\nmaze b ?\n";
        home.write("progress.txt", damaged);
        home.write("progress-damaged-1.txt", "earlier");
        Progress progress;
        QSignalSpy problems(&progress, &Progress::problem);
        QCOMPARE(progress.record("a").stars, 2);
        QVERIFY(onlyMessage(problems).contains("line 3"));
        QCOMPARE(contents(home.path("progress-damaged-1.txt")), "earlier");
        QCOMPARE(contents(home.path("progress-damaged-2.txt")), damaged);
        QCOMPARE(contents(home.path("progress.txt")), "mousemaze-progress 1\nmaze a 2 700\n");
    }

    void aNewerFileIsLeftAlone()
    {
        const Sandbox home;
        const QByteArray newer = "mousemaze-progress 99\nanything\n";
        const QString path = home.write("progress.txt", newer);
        Progress progress;
        QSignalSpy problems(&progress, &Progress::problem);
        progress.add(win("a", 2, 700, false));
        progress.add(win("b", 1, 700, false));
        QVERIFY(onlyMessage(problems).contains("version 99"));
        QCOMPARE(progress.record("a").stars, 2);
        QCOMPARE(contents(path), newer);
    }

    void whatCannotBeSavedIsSavedLater()
    {
        const Sandbox home;
        QLockFile otherCopy(home.path("progress.txt.lock"));
        QVERIFY(otherCopy.lock());
        Progress progress;
        QSignalSpy problems(&progress, &Progress::problem);
        progress.add(win("a", 2, 700, false));
        QVERIFY(onlyMessage(problems).contains("another program"));
        otherCopy.unlock();
        progress.add(win("b", 1, 100, false));
        QCOMPARE(Progress().record("a").stars, 2);
    }
};

QTEST_MAIN(StoredDataTest)
#include "test_stored_data.moc"
