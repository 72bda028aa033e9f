#include "support/program.h"

#include <QDir>
#include <QProcess>
#include <QTemporaryDir>
#include <QTest>

#ifdef Q_OS_UNIX
#include "../common/faults.h"
#endif

constexpr char thin[] = SAMPLES_DIR "/v1-thin.maze";
constexpr char columns[] = SAMPLES_DIR "/columns.mazedata";

class ConvertTest : public QObject
{
    Q_OBJECT

    static QByteArray contents(const QString &path)
    {
        QFile file(path);
        return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
    }

private slots:
    void mazedataComesBackByteForByte()
    {
        const QTemporaryDir folder;
        const QString between = folder.filePath("迷 宫.maze"), back = folder.filePath("back.MAPDATA");
        QCOMPARE(cli({"convert", columns, between}).status, 0);
        const Outcome outcome = cli({"convert", between, back});
        QCOMPARE(outcome.status, 0);
        QCOMPARE(outcome.err, "");
        QCOMPARE(contents(back), contents(columns));
    }

    void lossesGoToStandardError()
    {
        const Outcome outcome = cli({"convert", thin, "-", "--format", "mazedata"});
        QCOMPARE(outcome.status, 0);
        QVERIFY(outcome.err.contains("warning: Thin walls become blocks"));
        QCOMPARE(outcome.out.count('\n'), outcome.out.split('\n').first().toInt() + 1);
    }

    void refusalsWriteNothing()
    {
        const QTemporaryDir folder;
        const Outcome unfinished =
            cli({"convert", SAMPLES_DIR "/recovery-1.maze", folder.filePath("a.mazedata")});
        QCOMPARE(unfinished.status, 2);
        QVERIFY(unfinished.err.contains("no exit"));
        const Outcome unnamed = cli({"convert", thin, folder.filePath("a.doc")});
        QCOMPARE(unnamed.status, 2);
        QVERIFY(unnamed.err.contains("--format"));
        QVERIFY(QDir(folder.path()).isEmpty());
    }

#ifdef Q_OS_UNIX
    void aFailedSaveLeavesTheOldFile()
    {
        const QTemporaryDir folder;
        const QString in = folder.filePath("in.maze"), out = folder.filePath("old.maze");
        QVERIFY(QFile::copy(thin, in) && QFile::copy(columns, out));
        // The user that root acts as may not be able to reach the build folder.
        const QTemporaryDir open;
        const QString program = geteuid() == 0 ? open.filePath("cli") : cliProgram();
        if (program != cliProgram())
            QVERIFY(QFile::copy(cliProgram(), program) && chmod(qPrintable(open.path()), 0755) == 0);
        QProcess process;
        process.setChildProcessModifier(ReadOnlyFolder::settleUser);
        const auto fails = [&] {
            process.start(program, {"convert", in, out});
            return process.waitForFinished() && process.exitStatus() == QProcess::NormalExit &&
                   process.exitCode() == 2 && process.readAllStandardError().contains("could not be saved");
        };
        QVERIFY((FullDisk(), fails()));
        const auto starts = [&] {
            process.start(program, {"--version"});
            return process.waitForFinished() && process.exitCode() == 0;
        };
        if (geteuid() == 0 && (ReadOnlyFolder(folder.path()), !starts()))
            QSKIP("Qt is in a folder that only root can read.");
        QVERIFY((ReadOnlyFolder(folder.path()), fails()));
        QCOMPARE(contents(out), contents(columns));
        QCOMPARE(QDir(folder.path()).entryList(QDir::Files), (QStringList{"in.maze", "old.maze"}));
    }
#endif
};

QTEST_GUILESS_MAIN(ConvertTest)
#include "test_convert.moc"
