#include "render/diagram_painter.h"

#include "handles/handles.h"
#include "render/theme.h"
#include "text/lesson_words.h"

#include <QPainterPath>
#include <QtMath>

namespace
{
// Each emphasis has a weight or a dash as well as a colour.
QPen penFor(mz_emphasis emphasis, qreal textSize)
{
    const Theme &theme = Theme::current();
    const qreal thin = std::max(1.0, textSize / 18);
    if (emphasis == MZ_AS_BEFORE)
        return {theme.quietText, thin};
    if (emphasis == MZ_REMOVED)
        return {theme.warning, 1.5 * thin, Qt::DotLine};
    return emphasis == MZ_ADDED ? QPen(theme.warning, 3 * thin) : QPen(theme.text, 2.5 * thin);
}

// An old pointer hangs down, or it would be hidden by the siblings that it passes.
void paintBranch(QPainter &painter, const mz_branch &branch, qreal textSize)
{
    const QPointF from = toQt(branch.from), to = toQt(branch.to);
    QPainterPath path(from);
    path.quadTo((from + to) / 2 + QPointF(0, branch.emphasis == MZ_REMOVED ? 2.8 * textSize : 0), to);
    painter.strokePath(path, penFor(branch.emphasis, textSize));
}

void paintChip(QPainter &painter, const mz_chip &chip, qreal textSize)
{
    const Theme &theme = Theme::current();
    const qreal gap = textSize / 12;
    const bool bare = chip.shape == MZ_BARE_CHIP, removed = chip.emphasis == MZ_REMOVED;
    const QRectF box = bare ? toQt(chip.box) : toQt(chip.box).adjusted(gap, gap, -gap, -gap);
    if (!bare) {
        const qreal radius = chip.shape == MZ_ROUND_CHIP ? box.width() / 2 : textSize / 5;
        painter.setPen(penFor(chip.emphasis, textSize));
        painter.setBrush(removed ? theme.panel : QColor(chip.colour));
        painter.drawRoundedRect(box, radius, radius);
    }
    if (removed)
        painter.drawLine(box.bottomLeft(), box.topRight());
    painter.setPen(bare || removed ? theme.quietText : theme.text);
    if (chip.word) {
        paintFittedText(painter, box.adjusted(0, 0, -2 * gap, 0), LessonWords::inDiagram(chip.word),
                        std::min(0.75 * textSize, 0.8 * box.height()));
        return;
    }
    const qreal margin = box.width() * (chip.shape == MZ_ROUND_CHIP ? 0.1 : 0.05);
    QRectF upper = box.adjusted(margin, 0, -margin, 0), lower = upper;
    if (*chip.detail) {
        upper.setHeight(0.58 * box.height());
        lower.setTop(box.top() + 0.5 * box.height());
        paintFittedText(painter, lower, chip.detail, 0.56 * lower.height());
    }
    paintFittedText(painter, upper, chip.label,
                    bare ? 0.88 * std::min(textSize, box.height()) : 0.7 * upper.height());
}
} // namespace

void paintFittedText(QPainter &painter, const QRectF &box, const QString &text, qreal pixels,
                     Qt::Alignment across)
{
    QFont font;
    font.setBold(true);
    font.setPixelSize(std::max(1, qRound(pixels)));
    if (const qreal width = QFontMetricsF(font).horizontalAdvance(text); width > box.width())
        font.setPixelSize(std::max(1, qFloor(font.pixelSize() * box.width() / width)));
    painter.setFont(font);
    painter.drawText(box, int(across | Qt::AlignVCenter) | Qt::TextDontClip, text);
}

void paintDiagram(QPainter &painter, const mz_diagram &diagram, qreal textSize)
{
    for (int i = 0; i < diagram.branch_count; ++i)
        paintBranch(painter, diagram.branches[i], textSize);
    for (int i = 0; i < diagram.chip_count; ++i)
        paintChip(painter, diagram.chips[i], textSize);
}
