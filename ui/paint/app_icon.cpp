#include "paint/app_icon.h"

#include "paint/sketch.h"
#include "paint/sprites.h"
#include "paint/theme.h"

#include <QIconEngine>

namespace
{
class AppIconEngine : public QIconEngine
{
public:
    QIconEngine *clone() const override { return new AppIconEngine; }
    QList<QSize> availableSizes(QIcon::Mode, QIcon::State) override { return {{32, 32}, {128, 128}}; }

    void paint(QPainter *painter, const QRect &rect, QIcon::Mode, QIcon::State) override
    {
        const Theme &theme = Theme::current();
        Sketch sketch(*painter, QRectF(rect).center(), std::min(rect.width(), rect.height()));
        sketch.ink(theme.wallEdge, 3);
        painter->setBrush(Sketch::fade({0, -46}, theme.leaf, {0, 46}, theme.wall));
        painter->drawRoundedRect(QRectF(-46, -46, 92, 92), 20, 20);
        Sprites::portrait(*painter, {0, 0}, 84, Sprites::Mood::Eager);
        Sprites::cheese(*painter, {24, 28}, 38);
    }

    QPixmap pixmap(const QSize &size, QIcon::Mode mode, QIcon::State state) override
    {
        QPixmap picture(size);
        picture.fill(Qt::transparent);
        QPainter painter(&picture);
        paint(&painter, picture.rect(), mode, state);
        return picture;
    }
};
} // namespace

QIcon appIcon()
{
    return QIcon(new AppIconEngine);
}
