#include "screens/levels/level_card.h"

#include "render/scene_painter.h"
#include "render/sprites.h"
#include "text/names.h"
#include "widgets/labels.h"

#include <QFileInfo>
#include <QTextDocument>

namespace
{
constexpr qreal StarUnits = 1.55;
}

LevelCard::LevelCard(const QString &path, int number, QWidget *parent)
    : GameButton(oneLine(QFileInfo(path).completeBaseName()), Look::Small, parent), m_path(path),
      m_number(number)
{
    setSizePolicy(QSizePolicy::MinimumExpanding, QSizePolicy::MinimumExpanding);
    setShortcut({}); // an & in a name is only an &
}

void LevelCard::setPreview(const Preview &preview)
{
    m_preview = preview;
    if (!preview.title.isEmpty())
        setText(preview.title);
    setShortcut({});
    if (m_number == 0 || !preview.problem.isEmpty()) {
        const QString tip = preview.problem.isEmpty() ? QFileInfo(m_path).fileName() : preview.problem;
        setToolTip(Qt::convertFromPlainText(oneLine(tip), Qt::WhiteSpaceNormal));
    }
}

void LevelCard::refresh(Progress &progress)
{
    if (m_preview.isPack)
        m_tally = PackProgress::of(m_preview, progress).tally;
    else if (m_preview.maze)
        m_record = progress.record(m_preview.recordKey.constData());
    const QString stars = QString::number(m_preview.isPack ? m_tally.stars : m_record.stars);
    setAccessibleName(m_number > 0
                          ? tr("Level %1: %2. Stars: %3").arg(QString::number(m_number), text(), stars)
                          : tr("%1. Stars: %2").arg(text(), stars));
    setAccessibleDescription((byline() + u' ' + remark()).trimmed());
    update();
}

QString LevelCard::byline() const
{
    return m_preview.author.isEmpty() ? QString() : tr("by %1").arg(m_preview.author);
}

QString LevelCard::remark() const
{
    switch (state()) {
    case Preview::State::Unfinished:
        return tr("Unfinished");
    case Preview::State::TooLarge:
        return tr("Very large");
    case Preview::State::Unreadable:
        return tr("Unreadable");
    case Preview::State::Waiting:
    case Preview::State::Ready:
        break;
    }
    if (m_preview.isPack)
        return tr("Pack of %1").arg(m_preview.levelKeys.size());
    // A puzzle is judged by its moves, which the stars show.
    if (m_record.best_ms >= 0 && !(m_preview.maze && mz_is_puzzle(m_preview.maze.get())))
        return tr("Best %1").arg(Names::duration(m_record.best_ms));
    return m_record.helped ? tr("Helped") : QString();
}

void LevelCard::paintThumbnail(QPainter &painter, const QRectF &area)
{
    if (!m_preview.maze) {
        painter.save();
        painter.setPen(Qt::NoPen);
        painter.setBrush(Theme::current().backdropDeep);
        painter.drawRoundedRect(area, 8, 8);
        painter.setPen(Theme::current().quietText);
        painter.setFont(gameFont(qRound(area.height() / 2)));
        painter.drawText(area, Qt::AlignCenter, state() == Preview::State::Unreadable ? "?" : "…");
        painter.restore();
        return;
    }
    const QSize size = area.size().toSize();
    if (std::exchange(m_thumbnailTheme, &Theme::current()) != &Theme::current() || size != m_thumbnailSize ||
        !qFuzzyCompare(m_thumbnail.devicePixelRatio(), devicePixelRatio())) {
        m_thumbnail = ScenePainter::thumbnail(*m_preview.maze, size, devicePixelRatio());
        m_thumbnailSize = size;
    }
    painter.drawPixmap(area.topLeft().toPoint(), m_thumbnail);
}

void LevelCard::paintFace(QPainter &painter, const QRectF &face)
{
    if (state() == Preview::State::Waiting && !std::exchange(m_previewRequested, true))
        emit previewWanted();
    const qreal pad = qBound(5.0, face.height() / 18, 12.0);
    const QRectF inner = face.adjusted(pad, pad, -pad, -pad);
    const qreal side = std::min(inner.height(), inner.width() * 0.52);
    paintThumbnail(painter, {inner.left(), inner.center().y() - side / 2, side, side});

    QRectF words = inner.adjusted(side + pad, 0, 0, 0);
    const qreal bylineUnits = byline().isEmpty() ? 0 : 1.2, units = 6 + bylineUnits;
    const qreal unit =
        qBound(10.0, std::min(words.width() / 7, words.height() / units), 20.0 * uiScale(this));
    words.setTop(std::max(words.top(), words.center().y() - units / 2 * unit));
    painter.setFont(gameFont(qRound(unit)));
    QTextOption wrapped(Qt::AlignVCenter);
    wrapped.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    const QRectF nameArea(words.topLeft(), QSizeF(words.width(), 2.7 * unit));
    QString name = text().simplified();
    // Smaller letters are better than a word that is broken or cut short.
    const QStringList nameWords = name.split(u' ');
    for (int size = qRound(unit);
         size > 0.8 * unit && std::any_of(nameWords.begin(), nameWords.end(), [&](const QString &word) {
             return painter.fontMetrics().horizontalAdvance(word) > words.width();
         });)
        painter.setFont(gameFont(--size));
    for (int room = qRound(2 * words.width());
         room > 0 &&
         painter.boundingRect(nameArea, name, wrapped).height() > 2.5 * painter.fontMetrics().height();
         room -= 8)
        name = painter.fontMetrics().elidedText(name, Qt::ElideRight, room);
    painter.drawText(nameArea, name, wrapped);
    painter.setFont(gameFont(qRound(unit)));
    const qreal starY = words.top() + (3.6 + bylineUnits) * unit;
    if (state() == Preview::State::Ready)
        paintStars(painter, {words.left(), starY}, unit);

    QFont plain = painter.font();
    plain.setBold(false);
    painter.setFont(plain);
    painter.drawText(QRectF(words.left(), nameArea.bottom(), words.width(), bylineUnits * unit),
                     Qt::AlignVCenter,
                     painter.fontMetrics().elidedText(byline(), Qt::ElideRight, int(words.width())));
    painter.drawText(QRectF(words.left(), starY + StarUnits * unit / 2, words.width(), 1.6 * unit),
                     Qt::AlignVCenter, remark());
    if (m_number > 0)
        paintBadge(painter, {words.right() - 0.8 * unit, starY}, unit);
}

// A pack has one star, and its count.
void LevelCard::paintStars(QPainter &painter, QPointF left, qreal unit) const
{
    const qreal star = StarUnits * unit;
    const int won = m_preview.isPack ? m_tally.stars : m_record.stars;
    for (int i = 0; i < (m_preview.isPack ? 1 : MZ_MOST_STARS); i++)
        Sprites::star(painter, left + QPointF((i + 0.5) * star, 0), star * 0.95, i < won);
    if (m_preview.isPack)
        painter.drawText(QRectF(left + QPointF(1.15, -0.5) * star, QSizeF(6 * unit, star)), Qt::AlignVCenter,
                         tr("%1 of %2").arg(won).arg(m_tally.most_stars));
}

// Beside the stars, so that it covers none of the thumbnail.
void LevelCard::paintBadge(QPainter &painter, QPointF centre, qreal unit) const
{
    const QRectF badge(centre - QPointF(0.8, 0.8) * unit, QSizeF(1.6 * unit, 1.6 * unit));
    painter.setPen(QPen(Theme::current().primaryEdge, 1.5));
    painter.setBrush(Theme::current().primary);
    painter.drawEllipse(badge);
    painter.setPen(Theme::current().primaryText);
    painter.setFont(gameFont(qRound(0.85 * unit)));
    painter.drawText(badge, Qt::AlignCenter, QString::number(m_number));
}
