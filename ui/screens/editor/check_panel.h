#pragma once

#include "frontend/editor_view.h"

#include <QWidget>

class Checker;
class CheckVerdict;
class QBoxLayout;
class QLabel;

// The live check: the maze's figures and warnings, and overlays for the board.
class CheckPanel : public QWidget
{
    Q_OBJECT

public:
    // Shows a button for the action, which it enables when the maze has both ends and no way out.
    explicit CheckPanel(QAction *makeSolvable, QWidget *parent = nullptr);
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
    void paintEvent(QPaintEvent *event) override;

private:
    QLabel *addFigure(const char *name, const QString &caption, const QString &meaning);
    QAction *addOverlay(const char *name, const QString &text, Qt::Key key);
    void showResult();
    QString warning() const;

    Checker *m_checker;
    QAction *m_makeSolvable;
    QBoxLayout *m_column;
    CheckVerdict *m_verdict;
    QLabel *m_warning;
    QWidget *m_solveButton = nullptr;
    QLabel *m_moves = nullptr, *m_deadEnds = nullptr, *m_loops = nullptr, *m_sealedAreas = nullptr,
           *m_difficulty = nullptr, *m_rating = nullptr;
    QAction *m_showRoute = nullptr, *m_showSealed = nullptr, *m_showDistance = nullptr,
            *m_showTraps = nullptr;
};
