// Seeded random keys, clicks, drags, resizes and page changes in the real widgets. It fails if memory keeps
// growing. Usage: soak_monkey [EVENTS [SEED]]
#include "support/player.h"
#include "support/sandbox.h"

#include "storage/maze_source.h"
#include "widgets/board/board_view.h"

#include <QAbstractButton>
#include <QApplication>
#include <QDesktopServices>
#include <QFileDialog>
#include <QLineEdit>
#include <QLoggingCategory>
#include <QMenuBar>
#include <QPointer>
#include <QPrintDialog>
#include <QProgressDialog>
#include <QRandomGenerator>
#include <QScopedValueRollback>
#include <QSpinBox>
#include <QThread>

#if __has_include(<sanitizer/allocator_interface.h>) && defined(MOUSEMAZE_SANITIZED)
#include <sanitizer/allocator_interface.h>
#elif defined(__GLIBC__)
#include <malloc.h>
#endif

namespace
{
constexpr int Stages = 10, LargestNumber = 60, PatienceWithDialogs = 40;

// Zero where it cannot be told.
size_t bytesInUse()
{
#if __has_include(<sanitizer/allocator_interface.h>) && defined(MOUSEMAZE_SANITIZED)
    return __sanitizer_get_current_allocated_bytes();
#elif defined(__GLIBC__)
    return mallinfo2().uordblks + mallinfo2().hblkhd;
#else
    return 0;
#endif
}

class Monkey : public QObject
{
    Q_OBJECT

public:
    Monkey(int events, quint32 seed) : m_events(events), m_random(seed), m_leastBytes(Stages, SIZE_MAX)
    {
        for (const char *scheme : {"http", "https", "file", "mailto"})
            QDesktopServices::setUrlHandler(scheme, this, "ignoreLink");
        const auto samples = QDir(SAMPLES_DIR).entryInfoList(QDir::Files);
        for (const QFileInfo &sample : samples)
            QFile::copy(sample.filePath(), m_files.emplace_back(m_sandbox.path(sample.fileName())));
        for (const char *name :
             {"a.maze", "b.mazedata", "c.png", "d.svg", "e.pdf", "f.txt", "g.csv", "h.mazepack"})
            m_files << m_sandbox.path(name);
        // My mazes moves files to the trash, which on Linux is in this folder.
        qputenv("XDG_DATA_HOME", QFile::encodeName(m_sandbox.path("data")));
        QTimer::singleShot(0, this, &Monkey::step);
    }

    // The least of each stage is compared, because a large maze that is open for a while is no leak.
    bool report() const
    {
        QTextStream out(stdout);

        for (auto place = m_visits.cbegin(); place != m_visits.cend(); ++place)
            out << place.value() << " in " << place.key() << '\n';

        const size_t midway = *std::max_element(m_leastBytes.begin(), m_leastBytes.begin() + Stages / 2);
        const size_t late = std::min(m_leastBytes.at(Stages - 2), m_leastBytes.at(Stages - 1));
        return late > 0 && late <= midway + midway / 10;
    }

public slots:
    void ignoreLink(const QUrl & /*link*/) {}

private:
    template <typename List>
    auto pick(const List &list)
    {
        return *(std::begin(list) + m_random.bounded(static_cast<int>(std::size(list))));
    }

    bool oneIn(int chances) { return m_random.bounded(chances) == 0; }
    QPoint placeIn(const QWidget *widget)
    {
        return {m_random.bounded(widget->width() + 1), m_random.bounded(widget->height() + 1)};
    }

    void step()
    {
        // First, so that it also fires inside a dialog that this step opens.
        QTimer::singleShot(0, this, &Monkey::step);
        // Sending an event runs the timers too, and that is no dialog.
        const int level = thread()->loopLevel();
        if (level == m_busyLevel)
            return;
        const QScopedValueRollback busy(m_busyLevel, level);
        QWidget *target = QApplication::activePopupWidget() ? QApplication::activePopupWidget()
                                                            : QApplication::activeModalWidget();
        if (m_done == m_events) {
            if (target)
                target->close();
            else
                QApplication::exit();
            return;
        }
        size_t &least = m_leastBytes[qint64(m_done++) * Stages / m_events];
        least = std::min(least, bytesInUse());
        if (m_done % (m_events / Stages) == 0)
            QTextStream(stdout) << m_done << " events, least memory in use " << least / 1024 << " KiB\n";
        m_visits[(target ? target : m_player.window.currentPage())->metaObject()->className()]++;
        if (target)
            answer(target);
        else
            useWindow();
    }

    void answer(QWidget *dialog)
    {
        // Files stay in the sandbox, nothing reaches a printer, and mazes stay small enough to be quick.
        const auto numbers = dialog->findChildren<QSpinBox *>();
        for (QSpinBox *number : numbers)
            number->setMaximum(std::min(number->maximum(), LargestNumber));
        if (auto *files = qobject_cast<QFileDialog *>(dialog); files && !oneIn(3)) {
            files->setDirectory(m_sandbox.path({}));
            files->selectFile(pick(m_files));
            QMetaObject::invokeMethod(files, "accept");
        } else if (files || qobject_cast<QPrintDialog *>(dialog) || oneIn(PatienceWithDialogs)) {
            dialog->close();
        } else if (oneIn(2)) {
            pressKey(dialog);
        } else {
            point(dialog);
        }
    }

    void useWindow()
    {
        MainWindow &window = m_player.window;
        // Random letters must never be run as a program.
        if (auto *command = window.findChild<QLineEdit *>("command"))
            command->setReadOnly(true);
        const int roll = m_random.bounded(1000);
        if (!window.isVisible() || !window.isActiveWindow()) {
            window.show();
            window.activateWindow();
        } else if (roll < 5) {
            window.resize(m_random.bounded(600, 1100), m_random.bounded(400, 760));
        } else if (roll < 15) {
            const auto pages = {
                &MainWindow::showLevels,     &MainWindow::playQuick,       &MainWindow::showEditor,
                &MainWindow::showWatch,      &MainWindow::showDaily,       &MainWindow::showMoreGames,
                &MainWindow::playEndless,    &MainWindow::playFirstPerson, &MainWindow::showRaceSetup,
                &MainWindow::showMicromouse, &MainWindow::makePack,        &MainWindow::showLittleMouse,
                &MainWindow::showPlayers};
            (window.*pick(pages))();
        } else if (roll < 22) {
            const auto worlds = {"classic", "adventure", "kitchen", "pond", "barn", "tower"};
            const auto ways = {&MainWindow::open, &MainWindow::open, &MainWindow::openInFirstPerson,
                               &MainWindow::raceOn};
            (window.*pick(ways))(MazeSource::file(oneIn(3) ? pick(m_files) : pick(levelsOf(pick(worlds)))));
        } else if (roll < 60) {
            QAction *item = pick(pick(window.menuBar()->actions())->menu()->actions());
            if (item->menu() && !item->menu()->isEmpty())
                item = pick(item->menu()->actions());
            if (item->isVisible())
                item->trigger();
        } else if (roll < 700) {
            pressKey(&window);
        } else {
            point(&window);
        }
    }

    void pressKey(QWidget *window)
    {
        constexpr Qt::Key special[] = {Qt::Key_Return,    Qt::Key_Space,    Qt::Key_Tab,  Qt::Key_Backtab,
                                       Qt::Key_Backspace, Qt::Key_Delete,   Qt::Key_Home, Qt::Key_End,
                                       Qt::Key_PageUp,    Qt::Key_PageDown, Qt::Key_Plus, Qt::Key_Minus,
                                       Qt::Key_F2,        Qt::Key_F5};
        int key = Qt::Key_Left + m_random.bounded(4);
        if (oneIn(100))
            key = Qt::Key_Escape;
        else if (oneIn(4))
            key = pick(special);
        else if (oneIn(3))
            key = oneIn(5) ? Qt::Key_0 + m_random.bounded(10) : Qt::Key_A + m_random.bounded(26);
        const Qt::KeyboardModifiers modifiers = oneIn(12)  ? Qt::ControlModifier
                                                : oneIn(8) ? Qt::ShiftModifier
                                                           : Qt::NoModifier;
        // Keys go down and up apart, so that some are held, and because the press may end the window.
        const QPointer<QWindow> handle = window->windowHandle();
        QTest::simulateEvent(handle, true, key, modifiers,
                             key < Qt::Key_Escape ? QString(QChar(key)) : QString(), false);
        if (handle && !oneIn(30))
            QTest::simulateEvent(handle, false, key, modifiers, {}, false);
    }

    void point(QWidget *window)
    {
        QList<QWidget *> aims{window};
        const auto children = window->findChildren<QWidget *>();
        std::copy_if(children.begin(), children.end(), std::back_inserter(aims), [](QWidget *child) {
            return child->isVisible() && child->isEnabled() && child->objectName() != "back" &&
                   (child->focusPolicy() != Qt::NoFocus || qobject_cast<QAbstractButton *>(child));
        });
        const BoardView *board =
            window == &m_player.window ? m_player.window.currentPage()->board() : nullptr;
        const QWidget *aim = board && !oneIn(3) ? board : pick(aims);
        const QPoint from = aim->mapTo(window, placeIn(aim)),
                     to = oneIn(2) ? from : aim->mapTo(window, placeIn(aim));
        const QPointer<QWindow> handle = window->windowHandle();
        if (!QRect({}, handle->size()).contains(from) || !QRect({}, handle->size()).contains(to))
            return;
        if (oneIn(12)) {
            QWheelEvent wheel(from, handle->mapToGlobal(from), {}, {0, oneIn(2) ? 120 : -120}, {},
                              oneIn(2) ? Qt::ControlModifier : Qt::NoModifier, Qt::NoScrollPhase, false);
            QApplication::sendEvent(handle, &wheel);
            return;
        }
        const Qt::MouseButton button = oneIn(8)    ? Qt::RightButton
                                       : oneIn(20) ? Qt::MiddleButton
                                                   : Qt::LeftButton;
        QTest::mousePress(handle, button, {}, from);
        if (handle)
            QTest::mouseMove(handle, to);
        if (handle)
            QTest::mouseRelease(handle, button, {}, to);
    }

    Sandbox m_sandbox;
    Player m_player;
    QStringList m_files;
    int m_events, m_done = 0, m_busyLevel = 0;
    QRandomGenerator m_random;
    QList<size_t> m_leastBytes;
    QMap<QString, int> m_visits;
};
} // namespace

int main(int argc, char **argv)
{
    // The offscreen platform warns of everything that it cannot do.
    QLoggingCategory::setFilterRules("default.warning=false");
    const QApplication application(argc, argv);
    QApplication::setQuitOnLastWindowClosed(false);
    const QStringList arguments = QApplication::arguments();
    const Monkey monkey(std::max(Stages, arguments.value(1, "100000").toInt()),
                        arguments.value(2, "1").toUInt());
    QApplication::exec();
    return monkey.report() ? 0 : 1;
}

#include "monkey.moc"
