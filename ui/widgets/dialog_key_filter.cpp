#include "widgets/dialog_key_filter.h"

#include <QApplication>
#include <QKeyEvent>
#include <QMessageBox>
#include <QPointer>

namespace
{
bool isEnter(int key)
{
    return key == Qt::Key_Return || key == Qt::Key_Enter;
}

bool messageBoxMayTake(const QKeyEvent &event)
{
    switch (event.key()) {
    case Qt::Key_Tab:
    case Qt::Key_Backtab:
    case Qt::Key_Return:
    case Qt::Key_Enter:
    case Qt::Key_Space:
    case Qt::Key_Escape:
        return true;
    case Qt::Key_Left:
    case Qt::Key_Right:
    case Qt::Key_Up:
    case Qt::Key_Down:
        return false; // they would move the focus to Discard, where Space would press it
    default:
        // QMessageBox would take a bare letter as a button's mnemonic.
        return event.modifiers().testAnyFlags(Qt::AltModifier | Qt::ControlModifier | Qt::MetaModifier);
    }
}

class DialogKeyFilter : public QObject
{
public:
    DialogKeyFilter() : QObject(qApp) { qApp->installEventFilter(this); }

protected:
    bool eventFilter(QObject *watched, QEvent *event) override
    {
        const QEvent::Type type = event->type();
        if (type != QEvent::KeyPress && type != QEvent::KeyRelease && type != QEvent::ShortcutOverride)
            return false;
        const auto &key = *static_cast<QKeyEvent *>(event);
        if (type == QEvent::KeyRelease) {
            m_releasedKey = key.key();
            m_releaseTime = key.timestamp();
            return false;
        }
        const auto *widget = qobject_cast<QWidget *>(watched);
        if (!widget || !isRefused(key, widget->window()))
            return false;
        event->accept(); // so that it triggers no shortcut either
        return true;
    }

private:
    bool isRefused(const QKeyEvent &event, const QWidget *window) const
    {
        if (qobject_cast<const QMessageBox *>(window))
            return isRepeat(event) || !messageBoxMayTake(event);
        return qobject_cast<const QDialog *>(window) && isEnter(event.key()) && isRepeat(event);
    }

    // Under load, X11 repeats arrive unmarked. Such a press has the same time as the release before it.
    bool isRepeat(const QKeyEvent &event) const
    {
        const bool fromKeyboard = event.nativeScanCode() != 0;
        return event.isAutoRepeat() ||
               (fromKeyboard && event.key() == m_releasedKey && event.timestamp() == m_releaseTime);
    }

    int m_releasedKey = 0;
    quint64 m_releaseTime = 0;
};
} // namespace

void installDialogKeyFilter()
{
    static QPointer<DialogKeyFilter> filter;
    if (!filter)
        filter = new DialogKeyFilter;
}
