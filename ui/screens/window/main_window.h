#pragma once

#include "audio/sounds.h"
#include "screens/play/match_opener.h"
#include "storage/game_store.h"
#include "storage/progress.h"

#include <QMainWindow>

class EditorPage;
class WindowActions;
class HelpPage;
class HomePage;
class JourneyGuide;
class LevelsPage;
class MazeSource;
class MenuBar;
class Opener;
class PackGuide;
class Page;
class PageStack;
class PlayPage;
class RacePage;
class WatchPage;

// The one window. It makes each page when it is first wanted, and leads from one to the next.
class MainWindow : public QMainWindow
{
    Q_OBJECT

public:
    explicit MainWindow(QWidget *parent = nullptr);
    ~MainWindow() override;

    Page *currentPage() const;

    void showLevels();
    void showMyMazes();
    void playFile(const QString &path);
    void playQuick();
    void playDaily(QDate day, mz_origin origin = MZ_FROM_DAILY);
    void showDaily();
    void playEndless();
    // On a maze that is dealt for it.
    void playFirstPerson();
    void openInFirstPerson(const MazeSource &source);
    // The runs left unfinished by this start of the program or an earlier one, the newest first: each one's
    // file, and what to call it.
    QList<std::pair<QString, QString>> unfinishedRuns(int most);
    // Its description, or empty if there is none.
    QString runToContinue();
    // With no file, the newest.
    void continueRun(const QString &file = {});
    void showEditor();
    void showWatch();
    void showMicromouse();
    void editFile(const QString &path);
    void makePack();
    // In an editor if one is showing, and otherwise in play, unless it lacks an end.
    void open(const MazeSource &source);
    // Offers the work that an earlier start of the program left unsaved, if there is any.
    void offerRecovery();
    void restoreDiscarded();
    // Writes the editor's recovery copy and the run in play, and waits for both. It opens no dialog.
    void saveForShutdown();
    void askForNew();
    // The presets lead on to the form of options.
    void askForQuickPreset();
    void askForQuickOptions();
    void askForId();
    void askForSettings();
    void showHelp();
    void showLittleMouse();
    void showMoreGames();
    void showRaceSetup();
    // One race between two players, both from the maze's start.
    void raceOn(const MazeSource &source);
    void showPlayers();
    // Only if there are two or more.
    void askWhoIsPlaying();

signals:
    // Dialogs that open before this cannot be placed over the window.
    void firstPainted();

protected:
    bool event(QEvent *event) override;
    void closeEvent(QCloseEvent *event) override;

private:
    // Replaces the menus and all pages with new ones in the present language.
    void rebuildUi();
    LevelsPage *levelsPage();
    PlayPage *playPage();
    Page *moreGamesPage();
    RacePage *racePage();
    JourneyGuide *guide();
    EditorPage *editorPage();
    WatchPage *watchPage();
    void watchEditorsMaze();
    // False unless that page is showing.
    bool openForMicromouse(const MazeSource &source);
    void playFrom(const MazeSource &source);
    void editCopyOfMatch();
    bool mayEdit(const maze_map &maze);
    bool play(Match match, QStringList assumed = {});
    // Puts a match in first person if that is wanted. If it cannot be, it adds to the news, or refuses.
    bool chooseView(mz_match &match, QStringList &news);
    void inSameView(void (MainWindow::*openAnother)());
    void playNext();
    void leaveForChooser();
    void refreshTitle();

    void playAs(const QString &id);
    void followChangedPlayer();
    // Takes up the current player's records, runs and mouse.
    void loadPlayer();

    Progress m_progress;
    GameStore m_store{m_progress};
    Sounds *m_sounds;
    Opener *m_opener;
    PageStack *m_pages = nullptr;
    MenuBar *m_menus = nullptr;
    HomePage *m_home = nullptr;
    HelpPage *m_help = nullptr;
    LevelsPage *m_levels = nullptr;
    PlayPage *m_play = nullptr;
    JourneyGuide *m_guide = nullptr;
    PackGuide *m_packs = nullptr;
    EditorPage *m_editor = nullptr;
    WatchPage *m_watch = nullptr;
    WindowActions *m_actions = nullptr;
    enum class FirstPerson { No, IfItSuits, Required };
    FirstPerson m_firstPerson = FirstPerson::No; // for the maze that is being opened
    bool m_painted = false;
};
