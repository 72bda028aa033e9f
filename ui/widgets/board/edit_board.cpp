#include "widgets/board/edit_board.h"

#include <QMouseEvent>

EditBoard::EditBoard(Overlays overlays, QWidget *parent) : BoardView(parent), m_overlays(std::move(overlays))
{
    setAccessibleName(tr("Canvas"));
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    setContextMenuPolicy(Qt::PreventContextMenu);
}

void EditBoard::setEditor(mz_editor *editor)
{
    m_editor = editor;
    m_cursorKind = MZ_NO_CURSOR;
    m_shownSelection = {};
    const maze_map *maze = mz_editor_maze(editor);
    maze_xy start{};
    maze_start(maze, &start);
    m_cursor = toQt(mz_centre_of(maze, start));
    setMaze(maze);
}

void EditBoard::setTool(mz_tool tool)
{
    release();
    m_tool = tool;
    if (m_cursorKind == MZ_KEYBOARD_CURSOR)
        useKeyboardCursor();
    update();
}

QRectF EditBoard::selection() const
{
    mz_box area;
    return mz_editor_selection(m_editor, &area) ? toQt(area) : QRectF();
}

bool EditBoard::showChanges()
{
    const mz_change change = mz_editor_take_change(m_editor);
    if (change.resized)
        mazeChanged();
    else if (change.any)
        mazeChanged(toQt(change.area));
    if (selection() != m_shownSelection) {
        updateArea(selection() | m_shownSelection);
        m_shownSelection = selection();
    }
    return change.any;
}

void EditBoard::paintOverlay(const mz_scene *scene)
{
    const mz_editor_view view{m_tool, m_cursorKind, toCore(m_cursor), m_overlays()};
    mz_scene_editor(scene, m_editor, &view);
}

void EditBoard::moveCursor(QPointF point, mz_cursor_kind kind)
{
    for (const QPointF place : {m_cursor, point})
        updateArea(QRectF(place, place) + QMarginsF(1, 1, 1, 1) * MZ_CURSOR_REACH);
    m_cursor = point;
    m_cursorKind = kind;
    if (kind != MZ_NO_CURSOR && mz_editor_in_gesture(m_editor)) {
        maze_error error{};
        mz_editor_drag(m_editor, toCore(point), &error);
        emit edited(error);
    }
    emit cursorMoved();
}

void EditBoard::press(bool erase)
{
    if (mz_tool_is_slow(m_tool, maze())) {
        emit slowFillRequested(m_cursor, erase);
        return;
    }
    maze_error error{};
    mz_editor_choose_colour(m_editor, m_colour);
    mz_editor_press(m_editor, m_tool, toCore(m_cursor), erase, &error);
    emit edited(error);
}

void EditBoard::release()
{
    if (!m_editor || !mz_editor_in_gesture(m_editor))
        return;
    maze_error error{};
    mz_editor_release(m_editor, &error);
    emit edited(error);
}

void EditBoard::pointerPressed(QPointF point, QMouseEvent *event)
{
    if (event->button() != Qt::LeftButton && event->button() != Qt::RightButton)
        return;
    release();
    moveCursor(point, MZ_POINTER_CURSOR);
    press(event->button() == Qt::RightButton);
}

void EditBoard::pointerMoved(QPointF point, QMouseEvent *event)
{
    // A nudge of the pointer must not drag a stroke that the keyboard is drawing.
    if (event->buttons() || !mz_editor_in_gesture(m_editor))
        moveCursor(point, MZ_POINTER_CURSOR);
}

void EditBoard::pointerReleased(QPointF point, QMouseEvent * /*event*/)
{
    moveCursor(point, MZ_POINTER_CURSOR);
    release();
}

void EditBoard::useKeyboardCursor()
{
    moveCursor(toQt(mz_cursor_snap(m_tool, maze(), toCore(m_cursor))), MZ_KEYBOARD_CURSOR);
}

void EditBoard::stepCursor(mz_direction direction, Qt::KeyboardModifiers modifiers)
{
    const bool erasing = modifiers & Qt::ControlModifier, drawing = modifiers & Qt::ShiftModifier;
    if (!erasing && !drawing)
        release();
    useKeyboardCursor();
    if ((erasing || drawing) && !mz_editor_in_gesture(m_editor))
        press(erasing);
    moveCursor(toQt(mz_cursor_step(m_tool, maze(), toCore(m_cursor), direction)), MZ_KEYBOARD_CURSOR);
    keepInView(m_cursor);
}

void EditBoard::keyPressEvent(QKeyEvent *event)
{
    switch (event->key()) {
    case Qt::Key_Up:
        return stepCursor(MZ_UP, event->modifiers());
    case Qt::Key_Right:
        return stepCursor(MZ_RIGHT, event->modifiers());
    case Qt::Key_Down:
        return stepCursor(MZ_DOWN, event->modifiers());
    case Qt::Key_Left:
        return stepCursor(MZ_LEFT, event->modifiers());
    case Qt::Key_Home:
        return stepCursor(MZ_UP_LEFT, event->modifiers());
    case Qt::Key_PageUp:
        return stepCursor(MZ_UP_RIGHT, event->modifiers());
    case Qt::Key_End:
        return stepCursor(MZ_DOWN_LEFT, event->modifiers());
    case Qt::Key_PageDown:
        return stepCursor(MZ_DOWN_RIGHT, event->modifiers());
    case Qt::Key_Return:
    case Qt::Key_Enter:
    case Qt::Key_Backspace:
        release();
        useKeyboardCursor();
        press(event->key() == Qt::Key_Backspace);
        return release();
    case Qt::Key_Space:
        return setPanning(true);
    case Qt::Key_Escape:
        if (mz_editor_in_gesture(m_editor))
            mz_editor_cancel(m_editor);
        else if (!selection().isNull())
            mz_editor_deselect(m_editor);
        else
            return event->ignore();
        emit edited({});
        return;
    default:
        // Letters are the tools' here; the page must not take WASD for moving the focus.
        event->setAccepted(!event->text().isEmpty());
    }
}

void EditBoard::keyReleaseEvent(QKeyEvent *event)
{
    if (event->key() == Qt::Key_Space && !event->isAutoRepeat())
        setPanning(false);
    else if (m_cursorKind == MZ_KEYBOARD_CURSOR &&
             (event->key() == Qt::Key_Shift || event->key() == Qt::Key_Control))
        release();
}

void EditBoard::focusOutEvent(QFocusEvent *event)
{
    setPanning(false);
    release();
    BoardView::focusOutEvent(event);
}

void EditBoard::leaveEvent(QEvent *event)
{
    if (m_cursorKind == MZ_POINTER_CURSOR)
        moveCursor(m_cursor, MZ_NO_CURSOR);
    BoardView::leaveEvent(event);
}
