#pragma once

#include "widgets/job.h"
#include "widgets/preview/picture_canvas.h"

#include <QDialog>
#include <QTimer>

class QButtonGroup;
class QLabel;
class QPushButton;
class QSpinBox;

// Shows what was found in a picture that is not plainly read, and lets the user put it right.
class PicturePreview : public QDialog
{
    Q_OBJECT

public:
    // What exec() returns, besides Accepted and Rejected.
    enum { EditWanted = Accepted + 1 };

    // Whether a file that was read with its picture kept needs one.
    static bool isNeededFor(const LoadedMaze &loaded);

    // It offers Play and Edit, or else only Open.
    PicturePreview(QWidget *parent, const QString &name, LoadedMaze loaded, bool offersPlay);

    // The maze as it is shown.
    LoadedMaze take();

private:
    enum Mode { Grid, Trace };

    QWidget *makeChoices();
    QWidget *makeButtons(bool offersPlay);
    void connectCanvas();

    void moveCorner(int corner, QPointF point);
    void nudge(int handle, QPoint step);
    void putEnd(int end, QPointF point);
    void swapEnds();
    void startOver();

    void readSoon();
    void read();
    void adopt(LoadedMaze loaded);
    void showEnds();

    Mode mode() const;
    std::optional<maze_xy> placeOf(int end) const;

    const QString m_name, m_path;
    const QImage m_picture;
    LoadedMaze m_loaded;

    // What the user has said. A grid's corners lie on its outer wall, and a tracing's beyond it.
    std::array<std::optional<mz_corners>, 2> m_corners;
    maze_xy m_cells{};
    std::array<std::optional<QPointF>, 2> m_ends;

    PictureCanvas *m_canvas;
    QButtonGroup *m_modes, *m_nextEnd;
    QSpinBox *m_columns = nullptr, *m_rows = nullptr;
    QLabel *m_verdict;
    QPushButton *m_swap = nullptr, *m_play = nullptr, *m_edit = nullptr;
    bool m_isReading = false;
    QTimer m_pause;
    BackgroundJob m_job;
};
