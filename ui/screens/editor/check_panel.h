#pragma once

#include "frontend/editor_view.h"

#include <QWidget>

class Checker;
class CheckVerdict;
class LineLabel;
class QBoxLayout;
class QLabel;

// The live check: the maze's figures and warnings, and overlays for the board.
class CheckPanel : public QWidget
{
    Q_OBJECT

public:
    // Enables the first action when the maze has no way out and the second when it has one, and shows a
    // button for whichever applies.
    CheckPanel(QAction *makeSolvable, QAction *playSolution, QWidget *parent = nullptr);
    ~CheckPanel() override;

    // Call after every change; it never makes a stroke wait. The maze must last until the next call.
    void check(const maze_map &maze);

    // Checkable: route, sealed areas, distance, traps.
    QList<QAction *> overlayActions() const;
    // Good until the next check comes in.
    mz_check_overlays overlays() const;

signals:
    void overlaysChanged();

protected:
    void changeEvent(QEvent *event) override;
    void paintEvent(QPaintEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;

private:
    QLabel *addFigure(const char *name, const QString &caption, const QString &meaning,
                      LineLabel *label = nullptr);
    QAction *addOverlay(const char *name, const QString &text, Qt::Key key);
    void showResult();
    void showWarnings();

    Checker *m_checker;
    QAction *m_makeSolvable, *m_playSolution;
    QBoxLayout *m_column;
    CheckVerdict *m_verdict;
    QLabel *m_warning;
    QWidget *m_solveButton = nullptr, *m_playButton = nullptr;
    LineLabel *m_movesCaption;
    QLabel *m_moves = nullptr, *m_deadEnds = nullptr, *m_loops = nullptr, *m_sealedAreas = nullptr,
           *m_difficulty = nullptr, *m_rating = nullptr;
    QAction *m_showRoute = nullptr, *m_showSealed = nullptr, *m_showDistance = nullptr,
            *m_showTraps = nullptr;
};
