#include "render/painted_icon.h"

#include <QIconEngine>
#include <QPainter>

namespace
{
class Engine : public QIconEngine
{
public:
    explicit Engine(std::function<void(QPainter &, const QRectF &)> paint) : m_paint(std::move(paint)) {}

    QIconEngine *clone() const override { return new Engine(m_paint); }
    QList<QSize> availableSizes(QIcon::Mode, QIcon::State) override { return {{32, 32}, {128, 128}}; }

    void paint(QPainter *painter, const QRect &rect, QIcon::Mode mode, QIcon::State) override
    {
        painter->save();
        painter->setOpacity(mode == QIcon::Disabled ? 0.3 : 1);
        m_paint(*painter, rect);
        painter->restore();
    }

    QPixmap pixmap(const QSize &size, QIcon::Mode mode, QIcon::State state) override
    {
        QPixmap picture(size);
        picture.fill(Qt::transparent);
        QPainter painter(&picture);
        paint(&painter, picture.rect(), mode, state);
        return picture;
    }

private:
    std::function<void(QPainter &, const QRectF &)> m_paint;
};
} // namespace

QIcon paintedIcon(std::function<void(QPainter &, const QRectF &)> paint)
{
    return QIcon(new Engine(std::move(paint)));
}
