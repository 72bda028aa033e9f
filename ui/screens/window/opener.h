#pragma once

#include "storage/maze_source.h"

class QWidget;

// The ways that a maze is brought to a window: the Open dialog, pasting, dropping and macOS's Finder.
class Opener : public QObject
{
    Q_OBJECT

public:
    explicit Opener(QWidget *window);

    void askForFile();
    void openFile(const QString &path);
    void paste();

signals:
    void chosen(const MazeSource &source);

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    QWidget *m_window;
};
