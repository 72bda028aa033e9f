#include "support/program.h"

#include <QImage>
#include <QScopeGuard>
#include <QTemporaryDir>
#include <QTest>

constexpr char sample[] = SAMPLES_DIR "/v1-blocks.maze";

class PrintingTest : public QObject
{
    Q_OBJECT

private slots:
    void initTestCase()
    {
        qunsetenv("QT_QPA_PLATFORM");
        qunsetenv("DISPLAY");
    }

    void picturesNeedNoDisplay()
    {
        const QList<std::pair<QString, QByteArray>> kinds{
            {"png", "\x89PNG"}, {"svg", "<?xml"}, {"pdf", "%PDF"}};
        for (const auto &[format, magic] : kinds) {
            const QStringList command{"convert", sample, "-", "--format", format, "--title", "小鼠"};
            const Outcome plain = cli(command), solved = cli(command + QStringList{"--solution"});
            QCOMPARE(plain.status, 0);
            QVERIFY(plain.out.startsWith(magic) && solved.out.size() > plain.out.size());
        }
    }

    void aWorksheetHasItsPages()
    {
        const Outcome outcome = cli({"worksheet", "-o", "-", "--count", "13", "--per-page", "6", "--answers",
                                     "--difficulty", "rising", "--paper", "letter"});
        QCOMPARE(outcome.status, 0);
        QCOMPARE(outcome.out.count("/Type /Page\n"), 6);
        QVERIFY(outcome.out.contains("612.0"));
    }

    void chineseOutlastsTheLoadingOfFonts()
    {
        const QByteArray before = qgetenv("MOUSEMAZE_LANGUAGE");
        const auto restore = qScopeGuard([&before] { qputenv("MOUSEMAZE_LANGUAGE", before); });
        const QByteArray json = cli({"info", sample, "--json"}).out;
        qputenv("MOUSEMAZE_LANGUAGE", "zh_CN");
        const QTemporaryDir folder;
        const Outcome outcome = cli({"worksheet", "-o", folder.filePath("missing/sheet.pdf")});
        QVERIFY2(outcome.err.contains("无法保存文件"), qPrintable(outcome.err));
        QCOMPARE(cli({"info", sample, "--json"}).out, json);
    }

    void aFailureLeavesNoFile()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath("sheet.pdf");
        const QList<std::pair<QStringList, QString>> mistakes{
            {{"--per-page", "3"}, "--per-page"},
            {{"--count", "0"}, "--count"},
            {{"--size", "900"}, "200"},
            {{"--grid", "hex", "--algorithm", "eller"}, "square"}};
        for (const auto &[options, cause] : mistakes) {
            const Outcome outcome = cli(QStringList{"worksheet", "-o", path} + options);
            QCOMPARE(outcome.status, 2);
            QVERIFY2(outcome.err.contains(cause) && !QFile::exists(path), qPrintable(outcome.err));
        }
    }
};

QTEST_GUILESS_MAIN(PrintingTest)
#include "test_printing.moc"
