#pragma once

#include "storage/maze_files.h"

#include <QWidget>

#include <array>

// A picture with the maze that was found in it drawn on top, and handles on its corners and ends. It changes
// nothing itself. Points are in the picture's pixels.
class PictureCanvas : public QWidget
{
    Q_OBJECT

public:
    // The first four are the corners, clockwise from the top left.
    enum Handle { Start = 4, Cheese, Handles };

    explicit PictureCanvas(const QImage &picture);

    // Null for none. It must last until the next call.
    void showMaze(const maze_map *maze, const mz_corners &found);
    void showCorners(const mz_corners &corners);
    // An end without a place waits at the side.
    void showEnd(Handle end, std::optional<QPointF> point);

    QTransform pictureToView() const;

signals:
    void dragged(int handle, QPointF point);
    void dropped(int handle);
    // By an arrow key.
    void nudged(int handle, QPoint step);
    void clicked(QPointF point);

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void paintEvent(QPaintEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;

private:
    void placeHandles();
    void paintBackdrop();

    QImage m_picture;
    QPixmap m_scaled, m_backdrop; // the picture at its size in the view; and that with the maze
    const maze_map *m_maze = nullptr;
    mz_corners m_found{};
    std::array<QWidget *, Handles> m_handles{};
    std::array<std::optional<QPointF>, Handles> m_points;
    std::optional<QPointF> m_grip; // where in its handle the pointer took hold
    bool m_wasDragged = false;
};
