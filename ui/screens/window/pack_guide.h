#pragma once

#include "screens/play/match_opener.h"

#include <QObject>

#include <functional>

class LevelsPage;
class MazeSource;
class PackEditorPage;
class PackPage;
class Page;
class PageStack;
class Progress;

// Leads to a pack's chooser, its levels and the pack editor.
class PackGuide : public QObject
{
    Q_OBJECT

public:
    // What it needs of the main window.
    struct Window {
        Page *home;
        std::function<LevelsPage *()> levelsPage;
        std::function<void(Match, const QStringList &news)> play;
    };

    // It belongs to the pages.
    PackGuide(PageStack *pages, Progress &progress, Window window);

    // The level that the source names, or else the first unfinished one, or else the chooser.
    void play(const MazeSource &source);
    void playNext(const mz_match_status &status);
    // Whether the match is a level of a pack, which the chooser then shows.
    bool join(mz_match &match);
    QList<Page *> trailToChooser();

    void makePack();
    // False for a maze that is not for the pack editor.
    bool openInEditor(const MazeSource &source);
    void offerRecovery();
    void waitForRecoveryCopy();

signals:
    void titleChanged();

private:
    PackPage *chooserPage();
    PackEditorPage *editorPage();
    bool open(const MazeSource &source);
    void playLevel(int level, const QStringList &news);
    void showEditor();

    PageStack *m_pages;
    Progress &m_progress;
    Window m_window;
};
