#pragma once

#include "widgets/board/board_view.h"

extern "C" {
#include "edit/editor.h"
}

#include <functional>

// The editor's canvas. It turns the pointer and the keyboard cursor into the core's gestures.
class EditBoard : public BoardView
{
    Q_OBJECT

public:
    using Underlay = std::function<void(QPainter &, const QRectF &)>;

    // The underlay is painted beneath the items.
    explicit EditBoard(Underlay underlay, QWidget *parent = nullptr);

    // The editor must outlive its showing.
    void setEditor(mz_editor *editor);
    void setTool(mz_tool tool);
    // Of keys and doors.
    void setColour(int colour) { m_colour = colour; }
    // Where the pointer or the keyboard cursor last was.
    QPointF cursorPoint() const { return m_cursor; }

    // Whether a command that takes the whole maze may take long enough to notice.
    bool isHuge() const { return maze()->grid.cells > 500000; }

    // Repaints what the editor has changed, and returns whether the maze did.
    bool showChanges();

signals:
    // After every call into the editor. The status is MAZE_OK unless that failed.
    void edited(const maze_error &error);
    void cursorMoved();
    // A fill that is too slow to be a gesture.
    void slowFillRequested(QPointF point, bool erase);

protected:
    void paintOverlay(QPainter &painter, const QRectF &area) override;
    QPointF pointOfInterest() const override { return m_cursor; }
    void pointerPressed(QPointF point, QMouseEvent *event) override;
    void pointerMoved(QPointF point, QMouseEvent *event) override;
    void pointerReleased(QPointF point, QMouseEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
    void keyReleaseEvent(QKeyEvent *event) override;
    void focusOutEvent(QFocusEvent *event) override;
    void leaveEvent(QEvent *event) override;

private:
    enum class Hand { None, Pointer, Keyboard };

    void moveCursor(QPointF point, Hand hand);
    void useKeyboardCursor();
    void stepCursor(mz_direction direction, Qt::KeyboardModifiers modifiers);
    void press(bool erase);
    void release();
    QRectF selection() const;

    Underlay m_underlay;
    mz_editor *m_editor = nullptr;
    mz_tool m_tool = MZ_TOOL_WALL;
    int m_colour = 0;
    QPointF m_cursor;
    Hand m_hand = Hand::None;
    QRectF m_shownSelection;
};
