#include "widgets/double_click.h"

#include <QApplication>
#include <QTimer>
#include <QWidget>
#include <QWindow>

namespace
{
class DoubleClickFilter : public QObject
{
public:
    using QObject::QObject;

protected:
    bool eventFilter(QObject * /*window*/, QEvent *event) override
    {
        return event->type() == QEvent::MouseButtonDblClick;
    }
};
} // namespace

void ignoreRestOfDoubleClick(const QWidget *widget)
{
    if (QWindow *window = widget->window()->windowHandle()) {
        auto *filter = new DoubleClickFilter(window);
        window->installEventFilter(filter);
        QTimer::singleShot(2 * QApplication::doubleClickInterval(), filter, &QObject::deleteLater);
    }
}
