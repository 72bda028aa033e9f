#include "screens/watch/lesson_views.h"

#include "handles/handles.h"
#include "render/diagram_painter.h"
#include "render/theme.h"
#include "text/lesson_words.h"
#include "widgets/labels.h"

#include <QtMath>

namespace
{
constexpr int leastTextPixels = 9, glideMs = 600;
// In the font's size.
constexpr qreal cardPadding = 0.35, codePitch = 1.3, restShare = 0.8;

QFont plainFont(int pixels)
{
    QFont font = gameFont(pixels);
    font.setBold(false);
    return font;
}

qreal wrappedHeight(const QFont &font, qreal width, const QString &text)
{
    return text.isEmpty()
               ? 0
               : QFontMetricsF(font).boundingRect({0, 0, width, 0}, Qt::TextWordWrap, text).height();
}
} // namespace

LessonView::LessonView(const char *id, const QString &name)
{
    setObjectName(id);
    setAccessibleName(name);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
}

QRectF LessonView::paintCard(QPainter &painter) const
{
    const qreal padding = cardPadding * font().pixelSize();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Theme::current().panelEdge);
    painter.setBrush(Theme::current().panel);
    painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), padding, padding);
    painter.setPen(Theme::current().text);
    return QRectF(rect()).adjusted(padding, padding / 2, -padding, -padding / 2);
}

SentenceView::SentenceView() : LessonView("sentence", tr("This step")) {}

void SentenceView::present(const mz_lesson &lesson)
{
    QStringList sentences;
    for (int i = 0; i < lesson.sentence_count; ++i)
        sentences << LessonWords::sentence(lesson.sentences[i]);
    setAccessibleDescription(sentences.join(u' '));
    m_first = sentences.value(0);
    m_rest = sentences.mid(1).join(u' ');
    update();
}

void SentenceView::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    const QRectF room = paintCard(painter);
    QFont first, rest;
    qreal firstHeight = 0, height = 0;
    for (int pixels = std::max(font().pixelSize(), leastTextPixels); pixels >= leastTextPixels; --pixels) {
        first = gameFont(pixels);
        rest = plainFont(std::max(qRound(pixels * restShare), leastTextPixels));
        firstHeight = wrappedHeight(first, room.width(), m_first);
        height = firstHeight + wrappedHeight(rest, room.width(), m_rest);
        if (height <= room.height())
            break;
    }
    const qreal top = std::max(0.0, room.height() - height) / 2;
    painter.setFont(first);
    painter.drawText(room.translated(0, top), Qt::TextWordWrap, m_first);
    painter.setFont(rest);
    painter.drawText(room.translated(0, top + firstHeight), Qt::TextWordWrap, m_rest);
}

CodeView::CodeView() : LessonView("code", tr("Pseudocode")) {}

void CodeView::present(const mz_lesson &lesson)
{
    m_lines.clear();
    m_lit = -1;
    for (int i = 0; i < lesson.line_count; ++i) {
        m_lines << QString(3 * qsizetype(lesson.code[i].indent) + 1, u' ') +
                       LessonWords::codeLine(lesson.code[i].name);
        m_lit = lesson.code[i].lit ? i : m_lit;
    }
    setAccessibleDescription(m_lines.value(m_lit).trimmed());
    update();
}

QFont CodeView::fontWithin(qreal width) const
{
    const QFontMetricsF metrics(plainFont(font().pixelSize()));
    qreal widest = width;
    for (const QString &line : m_lines)
        widest = std::max(widest, metrics.horizontalAdvance(line + u' '));
    return plainFont(std::max(leastTextPixels, qFloor(font().pixelSize() * width / widest)));
}

int CodeView::heightWanted(int width) const
{
    const qreal padding = cardPadding * font().pixelSize();
    return qCeil(fontWithin(width - 2 * padding).pixelSize() * codePitch * qreal(m_lines.size()) + padding) +
           1;
}

int CodeView::heightOfLines(int lines) const
{
    return qCeil(font().pixelSize() * (codePitch * lines + cardPadding)) + 1;
}

// Where not all the lines fit, those round the lit one show.
void CodeView::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    const QRectF room = paintCard(painter);
    painter.setFont(fontWithin(room.width()));
    const Theme &theme = Theme::current();
    const qreal pitch = painter.font().pixelSize() * codePitch;
    const int lines = int(m_lines.size()), shown = std::min(std::max(int(room.height() / pitch), 1), lines);
    const int first = std::clamp(m_lit - shown / 2, 0, lines - shown);
    for (int i = first; i < first + shown; ++i) {
        const QRectF row(room.left(), room.top() + (i - first) * pitch, room.width(), pitch);
        if (i == m_lit) {
            painter.setPen(theme.primaryEdge);
            painter.setBrush(theme.primary);
            painter.drawRoundedRect(row, pitch / 5, pitch / 5);
        }
        painter.setPen(i == m_lit ? theme.primaryText : theme.text);
        painter.drawText(row, Qt::AlignVCenter, m_lines[i]);
    }
}

StructureView::StructureView() : LessonView("structure", tr("Data structure"))
{
    m_glide.setStartValue(0.0);
    m_glide.setEndValue(1.0);
    m_glide.setDuration(glideMs);
    m_glide.setEasingCurve(QEasingCurve::InOutQuad);
    connect(&m_glide, &QVariantAnimation::valueChanged, this, qOverload<>(&QWidget::update));
}

void StructureView::present(const mz_watch *watch, bool glide)
{
    m_watch = watch;
    setAccessibleDescription(watch ? LessonWords::inDiagram(mz_lesson_of(watch).structure) : QString());
    m_glide.stop();
    if (glide && isVisible())
        m_glide.start();
    update();
}

void StructureView::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    QRectF room = paintCard(painter);
    if (!m_watch)
        return;
    const int pixels = font().pixelSize();
    // A narrow card has its heading on several lines.
    const QString heading = accessibleDescription();
    if (height() > width()) {
        painter.setFont(gameFont(std::max(leastTextPixels, pixels * 4 / 5)));
        painter.drawText(room, Qt::TextWordWrap, heading);
        room.setTop(room.top() + wrappedHeight(painter.font(), room.width(), heading) + 0.2 * pixels);
    } else {
        paintFittedText(painter, {room.topLeft(), QSizeF(room.width(), 1.3 * pixels)}, heading, 0.9 * pixels,
                        Qt::AlignLeft);
        room.setTop(room.top() + 1.4 * pixels);
    }

    const mz_palette colours = Theme::current().forCore();
    const bool gliding = m_glide.state() == QAbstractAnimation::Running;
    const mz_diagram_request request{toCore(room), qreal(pixels),
                                     gliding ? m_glide.currentValue().toReal() : 1, &colours};
    const auto diagram = std::make_unique<mz_diagram>();
    mz_lay_out_diagram(m_watch, &request, diagram.get());
    paintDiagram(painter, *diagram, pixels);
}
