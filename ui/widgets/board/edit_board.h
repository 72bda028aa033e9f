#pragma once

#include "frontend/editor_view.h"
#include "widgets/board/board_view.h"

#include <functional>

// The editor's canvas. It turns the pointer and the keyboard cursor into the core's gestures.
class EditBoard : public BoardView
{
    Q_OBJECT

public:
    using Overlays = std::function<mz_check_overlays()>;

    // The live check's overlays are asked for at each paint.
    explicit EditBoard(Overlays overlays, QWidget *parent = nullptr);

    // The editor must outlive its showing.
    void setEditor(mz_editor *editor);
    void setTool(mz_tool tool);
    // Of keys, doors, switches and gates.
    void setColour(int colour) { m_colour = colour; }
    // Where the pointer or the keyboard cursor last was.
    QPointF cursorPoint() const { return m_cursor; }

    // Repaints what the editor has changed, and returns whether the maze did.
    bool showChanges();

signals:
    // After every call into the editor. The status is MAZE_OK unless that failed.
    void edited(const maze_error &error);
    void cursorMoved();
    // A fill that is too slow to be a gesture.
    void slowFillRequested(QPointF point, bool erase);

protected:
    void paintOverlay(const mz_scene *scene) override;
    QPointF pointOfInterest() const override { return m_cursor; }
    void pointerPressed(QPointF point, QMouseEvent *event) override;
    void pointerMoved(QPointF point, QMouseEvent *event) override;
    void pointerReleased(QPointF point, QMouseEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
    void keyReleaseEvent(QKeyEvent *event) override;
    void focusOutEvent(QFocusEvent *event) override;
    void leaveEvent(QEvent *event) override;

private:
    void moveCursor(QPointF point, mz_cursor_kind kind);
    void useKeyboardCursor();
    void stepCursor(mz_direction direction, Qt::KeyboardModifiers modifiers);
    void press(bool erase);
    void release();
    QRectF selection() const;

    Overlays m_overlays;
    mz_editor *m_editor = nullptr;
    mz_tool m_tool = MZ_TOOL_WALL;
    int m_colour = 0;
    QPointF m_cursor;
    mz_cursor_kind m_cursorKind = MZ_NO_CURSOR;
    QRectF m_shownSelection;
};
