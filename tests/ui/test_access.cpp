#include "support/colours.h"
#include "support/player.h"
#include "support/sandbox.h"

#include "frontend/watch.h"
#include "screens/levels/level_card.h"
#include "storage/preferences.h"
#include "widgets/appearance.h"
#include "widgets/board/board_view.h"
#include "widgets/labels.h"

#include <QAccessible>
#include <QApplication>
#include <QComboBox>
#include <QFileDialog>
#include <QMenuBar>
#include <QProxyStyle>
#include <QScreen>
#include <QTabWidget>

#include <cmath>

Q_DECLARE_METATYPE(ThemeChoice)

namespace
{
QColor markColour(mz_mark mark, uint32_t set)
{
    const mz_palette palette = Theme::current().forCore();
    return QColor(mz_mark_colour(&palette, mark, set));
}

// 1024×600, less a title bar and borders.
constexpr QSize Room(1008, 560);

constexpr char Mechanics[] = "mousemaze 1\ngather: yes\nkey: 1,0 blue\ndoor: 2,0 blue\nmap:\nS..E\n";
constexpr char Ambiguous[] = "@@@++\n++@@+\n+++@@\n";

QColor washed(const QColor &ground, const QColor &ink, int alpha)
{
    const auto mix = [alpha](int under, int over) { return under + (over - under) * alpha / 255; };
    return {mix(ground.red(), ink.red()), mix(ground.green(), ink.green()), mix(ground.blue(), ink.blue())};
}

using Visit = std::function<void(QWidget *)>;

// Shows every page, and every dialog that its menus lead to, on each of its tabs.
class Tour
{
public:
    Tour(ThemeChoice theme, Visit visit) : m_visit(std::move(visit))
    {
        Preferences still;
        still.reducedMotion = true;
        still.theme = theme;
        still.save();
    }

    void run()
    {
        Player player;
        MainWindow &window = player.window;
        window.resize(Room);
        visitPage(player);
        window.playFile(m_sandbox.write("mazes/keys.maze", Mechanics));
        player.take(1);
        visitPage(player);
        player.press(Qt::Key_P);
        visitPage(player);
        player.press(Qt::Key_P);
        player.runToCheese();
        QVERIFY(player.game().phase == MZ_SOLVED);
        visitPage(player);
        window.playQuick();
        window.currentPage()->board()->zoomBy(3); // for the minimap
        visitPage(player);
        player.press(Qt::Key_Right);
        player.press(Qt::Key_Down);
        player.press(Qt::Key_Escape); // Home, with a recent maze and Continue
        visitPage(player);
        window.showLevels();
        visitPage(player);
        for (const char *tab : {"adventure", "wardrobe", "myMazes"}) {
            player.click(tab);
            QTRY_VERIFY(hasItsPictures(window));
            visitPage(player);
        }
        for (const auto show : {&MainWindow::showLittleMouse, &MainWindow::showPlayers,
                                &MainWindow::showDaily, &MainWindow::showMoreGames, &MainWindow::showWatch,
                                &MainWindow::showHelp, &MainWindow::showEditor}) {
            (window.*show)();
            visitPage(player);
        }
        visitDialog(player, [&] { window.askForQuickOptions(); });
        visitDialog(player, [&] { showProblem(&window, "A problem"); });
        visitDialog(player, [&] { window.playFile(m_sandbox.write("either.txt", Ambiguous)); });
        QVERIFY(m_asked.size() >= 12);
    }

private:
    static bool hasItsPictures(const QWidget &window)
    {
        const auto cards = window.findChildren<LevelCard *>();
        return std::none_of(cards.begin(), cards.end(), [](const LevelCard *card) {
            return !card->visibleRegion().isEmpty() && card->state() == Preview::State::Waiting;
        });
    }

    void visitPage(Player &player)
    {
        QCoreApplication::processEvents();
        m_visit(player.window.currentPage());
        player.window.currentPage()->setFocus();
        if (qobject_cast<PlayPage *>(player.window.currentPage()))
            return; // a dialog would pause it, and Home and the editor offer the same ones
        const auto menus = player.window.menuBar()->actions();
        for (const QAction *menu : menus) {
            const auto actions = menu->menu()->actions();
            for (QAction *action : actions) {
                if (action->shortcut() == QKeySequence::Print)
                    continue; // the system's own dialog
                const QString text = action->text();
                if (text.endsWith(u'…') && action->isEnabled() && action->isVisible() &&
                    !m_asked.contains(text) && (text != "&New maze…" || player.title().contains("Editor"))) {
                    m_asked << text;
                    visitDialog(player, [action] { action->trigger(); });
                }
            }
        }
    }

    void visitDialog(Player &player, const std::function<void()> &open)
    {
        bool opened = false;
        onNextDialog([&](QWidget *dialog) {
            dialog->activateWindow();
            opened = QTest::qWaitForWindowActive(dialog);
            // That one is the system's.
            if (!qobject_cast<QFileDialog *>(dialog)) {
                auto *tabs = dialog->findChild<QTabWidget *>();
                for (int tab = 0; tab < (tabs ? tabs->count() : 1); tab++) {
                    if (tabs)
                        tabs->setCurrentIndex(tab);
                    QCoreApplication::processEvents();
                    m_visit(dialog);
                }
            }
            dialog->close();
        });
        open();
        QTRY_VERIFY(opened);
        player.activate();
    }

    Sandbox m_sandbox;
    Visit m_visit;
    QStringList m_asked;
};

QList<QWidget *> controlsOf(QWidget *screen)
{
    QList<QWidget *> controls = screen->findChildren<QWidget *>();
    controls.removeIf([](const QWidget *widget) {
        return !(widget->focusPolicy() & Qt::TabFocus) || widget->focusProxy() || !widget->isEnabled() ||
               widget->visibleRegion().isEmpty();
    });
    return controls;
}

QString describe(const QWidget *widget)
{
    return QStringLiteral("%1 “%2” in “%3”")
        .arg(widget->metaObject()->className(), widget->objectName(), widget->window()->windowTitle());
}

bool hasName(QWidget *control)
{
    const QAccessibleInterface *accessible = QAccessible::queryAccessibleInterface(control);
    // On Linux a combo box gives its value as its name, and a screen reader follows the link to its label.
    if (qobject_cast<QComboBox *>(control))
        return !control->accessibleName().isEmpty() || !accessible->relations(QAccessible::Label).isEmpty();
    return !accessible->text(QAccessible::Name).trimmed().isEmpty();
}

// Focus must change, by 3:1, as many pixels as a line round the control has.
bool showsFocus(QWidget *control)
{
    QWidget *window = control->window();
    const QRect area = QRect(control->mapTo(window, QPoint()), control->size()).adjusted(-4, -4, 4, 4);
    if (window->focusWidget())
        window->focusWidget()->clearFocus();
    const QImage without = window->grab(area).toImage();
    control->setFocus(Qt::TabFocusReason);
    const QImage with = window->grab(area).toImage();
    int changed = 0;
    for (int y = 0; y < with.height(); y++)
        for (int x = 0; x < with.width(); x++)
            changed += with.pixel(x, y) != without.pixel(x, y) &&
                       contrast(with.pixel(x, y), without.pixel(x, y)) >= 3;
    const QSize shown = control->visibleRegion().boundingRect().size();
    return changed >= 2 * (shown.width() + shown.height());
}

int pixelsOfGarden(QWidget *screen)
{
    const Theme &garden = Theme::garden();
    const QRgb colours[] = {garden.backdrop.rgb(), garden.panel.rgb(), garden.button.rgb(), garden.text.rgb(),
                            garden.floor.rgb(),    garden.wall.rgb(),  garden.wallTop.rgb()};
    const QImage picture = screen->grab().toImage().convertToFormat(QImage::Format_RGB32);
    const auto *pixels = reinterpret_cast<const QRgb *>(picture.constBits());
    return static_cast<int>(std::count_if(pixels, pixels + picture.sizeInBytes() / 4, [&](QRgb pixel) {
        return std::find(std::begin(colours), std::end(colours), pixel) != std::end(colours);
    }));
}

// A style has the last word on the platform's palette, so this one can stand in for a desktop.
class Desktop : public QProxyStyle
{
public:
    bool dark = true;

    using QProxyStyle::polish;
    void polish(QPalette &palette) override { palette = QPalette(QColor(dark ? 0x303030 : 0xefefef)); }
};

void addThemes()
{
    QTest::addColumn<ThemeChoice>("choice");
    QTest::newRow("garden") << ThemeChoice::Garden;
    QTest::newRow("night") << ThemeChoice::Night;
    QTest::newRow("high contrast") << ThemeChoice::HighContrast;
}
} // namespace

class TestAccess : public QObject
{
    Q_OBJECT

private slots:
    // Qt says this of a widget that was shown as a window by mistake.
    void init() { QTest::failOnWarning("This plugin does not support setParent!"); }

    void theFormulaGivesKnownRatios()
    {
        QCOMPARE(qRound(contrast(Qt::black, Qt::white) * 100), 2100);
        QCOMPARE(qRound(contrast(Qt::white, QColor(0x767676)) * 100), 454);
    }

    void textAndMarksStandOut_data() { addThemes(); }
    void textAndMarksStandOut()
    {
        QFETCH(const ThemeChoice, choice);
        applyTheme(choice);
        const Theme &theme = Theme::current();
        const QPalette palette = QApplication::palette();
        QStringList faults;
        const auto need = [&](double least, const QList<QColor> &inks, const QList<QColor> &grounds) {
            for (const QColor &ink : inks)
                for (const QColor &ground : grounds)
                    if (contrast(ink, ground) < least)
                        faults << QStringLiteral("%1 on %2: %3")
                                      .arg(ink.name(), ground.name())
                                      .arg(contrast(ink, ground));
        };
        const auto hovered = [](const QColor &fill) { return QList{fill, fill.lighter(106)}; };
        need(4.5, {theme.text, theme.quietText, theme.warning, theme.good, palette.link().color()},
             {theme.backdrop, theme.backdropDeep, theme.panel});
        need(4.5, {theme.buttonText, theme.text}, hovered(theme.button) + hovered(theme.chosen));
        need(4.5, {theme.primaryText}, hovered(theme.primary));
        need(4.5, {palette.highlightedText().color()}, {palette.highlight().color()});
        need(4.5, {palette.text().color(), palette.placeholderText().color()},
             {palette.base().color(), palette.alternateBase().color()});
        need(4.5, {palette.toolTipText().color()}, {palette.toolTipBase().color()});
        for (const QColor &verdict : {theme.good, theme.warning, theme.quietText})
            need(4.5, {verdict}, {washed(theme.panel, verdict, 28)});
        for (uint32_t set = 1; set <= 211 * 5; set++) // hue and saturation repeat after that
            need(4.5, {theme.text}, {markColour(MZ_VISITED, set)});

        need(3, {theme.focus, palette.mid().color()}, {theme.backdrop, theme.backdropDeep, theme.panel});
        need(3, {theme.wall, theme.route, theme.hint, theme.focus}, {theme.floor});
        QVERIFY2(faults.isEmpty(), qPrintable(faults.mid(0, 12).join(u'\n')));
    }

    void everyScreenFitsAndEveryControlHasANameAndShowsFocus_data() { addThemes(); }
    void everyScreenFitsAndEveryControlHasANameAndShowsFocus()
    {
        QFETCH(const ThemeChoice, choice);
        QStringList faults;
        qsizetype checked = 0;
        Tour(choice, [&](QWidget *screen) {
            QSize least = screen->minimumSizeHint().expandedTo(screen->minimumSize());
            if (const auto *window = qobject_cast<QMainWindow *>(screen->window()))
                least.rheight() += window->menuBar()->height();
            const QSize needed = least.expandedTo(screen->window()->size());
            if (needed.boundedTo(Room) != needed)
                faults << QStringLiteral("%1 needs %2×%3")
                              .arg(describe(screen))
                              .arg(needed.width())
                              .arg(needed.height());
            const auto controls = controlsOf(screen);
            checked += controls.size();
            for (QWidget *control : controls) {
                if (!hasName(control))
                    faults << describe(control) + " has no name";
                if (!showsFocus(control))
                    faults << describe(control) + " does not show focus";
            }
        }).run();
        QVERIFY2(faults.isEmpty(), qPrintable(faults.join(u'\n')));
        QCOMPARE_GT(checked, 150);
    }

    void aSwitchLeavesNothingOfTheOldTheme()
    {
        // The smoothed edge of a thumbnail's door hits one of the colours, even if the garden was never
        // shown.
        QList<int> byChance;
        Tour(ThemeChoice::HighContrast, [&](QWidget *screen) { byChance << pixelsOfGarden(screen); }).run();
        Tour(ThemeChoice::Garden, [&](QWidget *screen) {
            QVERIFY2(pixelsOfGarden(screen) > 1000, qPrintable(describe(screen)));
            applyTheme(ThemeChoice::HighContrast);
            QCoreApplication::processEvents();
            const int left = pixelsOfGarden(screen);
            applyTheme(ThemeChoice::Garden);
            QVERIFY2(left == byChance.takeFirst(), qPrintable(describe(screen)));
        }).run();
    }

    void onlySystemFollowsTheDesktop()
    {
        const Sandbox sandbox;
        Player player;
        auto *desktop = new Desktop;
        QApplication::setStyle(desktop);
        const auto turn = [&](bool dark) {
            desktop->dark = dark;
            QEvent change(QEvent::ThemeChange);
            QApplication::sendEvent(player.window.windowHandle(), &change);
        };
        const auto shown = [&] {
            QCoreApplication::processEvents();
            return player.window.palette().color(QPalette::Window);
        };
        applyTheme(ThemeChoice::Night);
        const QColor night = shown(), garden = Theme::garden().backdrop;
        QVERIFY(night != garden);
        applyTheme(ThemeChoice::Garden);
        turn(true);
        QTest::qWait(20);
        QCOMPARE(shown(), garden);
        applyTheme(ThemeChoice::System);
        QCOMPARE(shown(), night);
        turn(false);
        QTRY_COMPARE(shown(), garden);
        turn(true);
        QTRY_COMPARE(shown(), night);
    }

    void f11FillsTheScreenAndGivesItBack()
    {
        const Sandbox sandbox;
        Player player;
        player.window.playQuick();
        const QSize size = player.window.size();
        player.press(Qt::Key_F11);
        QTRY_VERIFY(player.window.isFullScreen());
        QTRY_COMPARE(player.window.size(), player.window.screen()->size());
        player.press(Qt::Key_F11);
        QTRY_VERIFY(!player.window.isFullScreen());
        QTRY_COMPARE(player.window.size(), size);
    }
};

QTEST_MAIN(TestAccess)
#include "test_access.moc"
