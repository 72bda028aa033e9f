// The print dialog, and what differs on a Mac.
#include "support/player.h"
#include "support/sandbox.h"

#include "screens/editor/editor_actions.h"
#include "screens/editor/editor_page.h"
#include "screens/levels/levels_page.h"
#include "screens/levels/tab_keys.h"
#include "screens/print/printing.h"

#include <QAbstractButton>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QPainter>
#include <QPrinter>
#include <QProcess>
#include <QSemaphore>
#include <QShortcut>
#include <QSpinBox>
#include <QStandardPaths>
#include <QThread>
#include <QTimer>

namespace
{
// Four pages that each show their number, and add it to `painted`.
Pages numberedPages(QString &painted, unsigned long msEach = 0)
{
    Pages pages;
    pages.count = 4;
    pages.paint = [&painted, msEach](QPainter &painter, QSizeF, int page, const maze_monitor *) {
        QThread::msleep(msEach);
        QFont font;
        font.setPixelSize(20);
        painter.setFont(font);
        painter.drawText(100, 100, QString::number(page + 1));
        painted += QString::number(page + 1);
        return QString();
    };
    return pages;
}

bool isWholePdf(const QString &path)
{
    QFile file(path);
    return file.open(QIODevice::ReadOnly) && file.readAll().trimmed().endsWith("%%EOF");
}
} // namespace

class TestPlatforms : public QObject
{
    Q_OBJECT

private slots:
#if !defined(Q_OS_WIN) && !defined(Q_OS_MACOS) // whose dialogs are the system's own
    void theDialogsChoicesReachThePdf_data()
    {
        QTest::addColumn<bool>("ranged");
        QTest::addColumn<bool>("reversed");
        QTest::addColumn<int>("copies");
        QTest::addColumn<bool>("collated");
        QTest::addColumn<QString>("expected");
        QTest::newRow("all") << false << false << 1 << true << "1234";
        QTest::newRow("reversed") << false << true << 1 << true << "4321";
        QTest::newRow("range") << true << false << 1 << true << "234";
        QTest::newRow("reversed range") << true << true << 1 << true << "432";
        QTest::newRow("collated") << false << false << 2 << true << "12341234";
        QTest::newRow("reversed range, collated") << true << true << 2 << true << "432432";
        QTest::newRow("reversed range, uncollated") << true << true << 2 << false << "443322";
    }

    void theDialogsChoicesReachThePdf()
    {
        QFETCH(bool, ranged);
        QFETCH(bool, reversed);
        QFETCH(int, copies);
        QFETCH(bool, collated);
        QFETCH(QString, expected);
        const Sandbox sandbox;
        const QString path = sandbox.path("printed.pdf");
        onNextDialog([&](QWidget *dialog) {
            auto *printers = dialog->findChild<QComboBox *>("printers");
            printers->setCurrentIndex(printers->count() - 1); // Print to File
            dialog->findChild<QLineEdit *>("filename")->setText(path);
            dialog->findChild<QAbstractButton *>(ranged ? "printRange" : "printAll")->setChecked(true);
            dialog->findChild<QSpinBox *>("from")->setValue(2);
            dialog->findChild<QSpinBox *>("to")->setValue(4);
            dialog->findChild<QSpinBox *>("copies")->setValue(copies);
            dialog->findChild<QAbstractButton *>("collate")->setChecked(collated);
            dialog->findChild<QAbstractButton *>("reverse")->setChecked(reversed);
            QMetaObject::invokeMethod(dialog, "accept");
        });
        QString painted;
        QVERIFY(Printing::print(nullptr, numberedPages(painted), QPageSize(QPageSize::A4)));
        QCOMPARE(painted, expected);

        if (QStandardPaths::findExecutable("pdftotext").isEmpty())
            QSKIP("Reading the file back needs Poppler");
        QProcess reader;
        reader.start("pdftotext", {path, "-"});
        QVERIFY(reader.waitForFinished());
        QCOMPARE(QString::fromUtf8(reader.readAll()).remove(u'\n').split(u'\f', Qt::SkipEmptyParts),
                 expected.split(QString(), Qt::SkipEmptyParts));
    }

    void theFaultyPagesBoxIsHidden()
    {
        const Sandbox sandbox;
        QStringList offered;
        onNextDialog([&](QWidget *dialog) {
            const auto *group = dialog->findChild<QWidget *>("gbPrintRange");
            const auto choices = group->findChildren<QWidget *>(Qt::FindDirectChildrenOnly);
            for (const QWidget *choice : choices)
                if (choice->isVisibleTo(group))
                    offered << choice->objectName();
            dialog->close();
        });
        QString painted;
        QVERIFY(!Printing::print(nullptr, numberedPages(painted), QPageSize(QPageSize::A4)));
        QVERIFY(offered.contains("printRange"));
        QCOMPARE(offered.filter("pages"), QStringList());
    }
#endif

    void onlyAMacFinishesTheFileBeforeTheEventLoopRuns_data()
    {
        QTest::addColumn<QString>("platform");
        QTest::addColumn<bool>("finished");
        QTest::newRow("macOS") << "cocoa" << true;
        QTest::newRow("X11") << "xcb" << false;
    }

    void onlyAMacFinishesTheFileBeforeTheEventLoopRuns()
    {
        QFETCH(QString, platform);
        QFETCH(bool, finished);
        const Sandbox sandbox;
        const auto printer = std::make_shared<QPrinter>();
        const QString path = sandbox.path("preview.pdf");
        printer->setOutputFileName(path);
        std::optional<bool> wholeWhenOpened;
        const QObject preview;
        QTimer::singleShot(0, &preview, [&] { wholeWhenOpened = isWholePdf(path); });
        QString painted;
        QVERIFY(Printing::send(nullptr, numberedPages(painted, 300), printer, platform));
        QTRY_VERIFY(wholeWhenOpened.has_value());
        QCOMPARE(wholeWhenOpened, finished);
        QVERIFY(isWholePdf(path));
    }

    // The page ends only once send() has returned, so waiting for it would hang the test.
    void aCancelledPrintIsNotWaitedForAndSparesTheNext()
    {
        const Sandbox sandbox;
        const QString path = sandbox.path("printed.pdf");
        const auto send = [&path](const Pages &pages) {
            const auto printer = std::make_shared<QPrinter>();
            printer->setOutputFileName(path);
            return Printing::send(nullptr, pages, printer, "xcb");
        };
        QSemaphore begun, mayFinish;
        std::atomic<bool> ended = false;
        const Pages stuck{{}, 1, [&](QPainter &, QSizeF, int, const maze_monitor *) {
                              begun.release();
                              mayFinish.acquire();
                              ended = true;
                              return QString();
                          }};
        bool cancelled = false;
        QTimer player;
        connect(&player, &QTimer::timeout, this, [&] {
            QWidget *dialog = QApplication::activeModalWidget();
            if (dialog && cancelled) // the next job has had time to begin, if nothing held it back
                mayFinish.release();
            else if (dialog && begun.available() > 0)
                dialog->close();
        });
        player.start(5);
        QVERIFY(!send(stuck));
        cancelled = true;
        QVERIFY(send({{}, 1, [&](QPainter &, QSizeF, int, const maze_monitor *) {
                          return QString(ended ? "" : "early");
                      }}));
        QVERIFY(isWholePdf(path));
    }

    void aMacsKeysSwitchTabs()
    {
        const Sandbox sandbox;
        Player player;
        player.press(Qt::Key_L, Qt::ControlModifier);
        const auto showing = [&](const char *tab) { return player.find<QLabel>("heading")->text() == tab; };
        player.press(Qt::Key_Backtab, Qt::ControlModifier | Qt::ShiftModifier);
        QVERIFY(showing("My mazes"));

        const TabKeys usual = TabKeys::on(QGuiApplication::platformName()), mac = TabKeys::on("cocoa");
        const auto shortcuts = player.window.findChild<LevelsPage *>()->findChildren<QShortcut *>();
        for (QShortcut *shortcut : shortcuts)
            if (shortcut->keys() == usual.next)
                shortcut->setKeys(mac.next);
            else if (shortcut->keys() == usual.previous)
                shortcut->setKeys(mac.previous);
        player.press(Qt::Key_Tab, Qt::MetaModifier);
        QVERIFY(showing("Levels"));
        player.press(Qt::Key_BraceRight, Qt::ControlModifier);
        QVERIFY(showing("Classic"));
        player.press(Qt::Key_Backtab, Qt::MetaModifier | Qt::ShiftModifier);
        QVERIFY(showing("Levels"));
        player.press(Qt::Key_BraceLeft, Qt::ControlModifier);
        QVERIFY(showing("My mazes"));
    }

    void aMacsDeleteKeyClearsASelectionAndIsOtherwiseARightClick()
    {
        const Sandbox sandbox;
        Player player;
        player.press(Qt::Key_E, Qt::ControlModifier);
        const auto hash = [&] {
            return mz_maze_hash(&player.window.findChild<EditorPage *>()->document().maze());
        };
        const auto drawWall = [&] {
            for (const Qt::Key key : {Qt::Key_W, Qt::Key_Right, Qt::Key_Down, Qt::Key_Return})
                player.press(key);
        };
        drawWall();
        const quint64 drawn = hash();
        player.press(Qt::Key_A, Qt::ControlModifier);
        player.press(Qt::Key_Delete);
        const quint64 cleared = hash();
        QVERIFY(cleared != drawn);
        player.press(Qt::Key_Z, Qt::ControlModifier);

        player.window.findChild<QAction *>("delete")->setShortcuts(EditorActions::deleteKeys("cocoa"));
        for (const Qt::KeyboardModifier modifier : {Qt::NoModifier, Qt::ControlModifier}) {
            QCOMPARE(hash(), drawn);
            player.press(Qt::Key_A, Qt::ControlModifier);
            player.press(Qt::Key_Backspace, modifier);
            QCOMPARE(hash(), cleared);
            player.press(Qt::Key_Z, Qt::ControlModifier);
        }

        player.press(Qt::Key_A, Qt::ControlModifier | Qt::ShiftModifier);
        player.press(Qt::Key_W);
        player.press(Qt::Key_Backspace);
        QVERIFY(hash() != drawn && hash() != cleared);
    }
};

QTEST_MAIN(TestPlatforms)
#include "test_platforms.moc"
