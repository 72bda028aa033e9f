#include "screens/micromouse/simulator_board.h"

#include "widgets/labels.h"

#include <QPainter>

void SimulatorBoard::setSimulator(const mz_simulator *simulator)
{
    m_simulator = simulator;
    update();
}

void SimulatorBoard::followMouse()
{
    keepInView(pointOfInterest());
    update();
}

QPointF SimulatorBoard::pointOfInterest() const
{
    return m_simulator ? toQt(mz_simulator_status_of(m_simulator).mouse) : QPointF();
}

void SimulatorBoard::paintOverlay(const mz_scene *scene)
{
    if (!m_simulator)
        return;
    mz_scene_simulator(scene, m_simulator);
    const auto keep = [](void *texts, const mz_cell_text *text) {
        static_cast<QList<mz_cell_text> *>(texts)->append(*text);
    };
    mz_scene_cell_texts(scene, m_simulator, keep, &m_texts);
}

void SimulatorBoard::paintEvent(QPaintEvent *event)
{
    m_texts.clear();
    BoardView::paintEvent(event);
    QPainter painter(this);
    painter.setClipRegion(QRegion(rect()) - minimapRect());
    for (const mz_cell_text &text : std::as_const(m_texts)) {
        const QPointF middle = toView(toQt(text.centre));
        painter.setFont(gameFont(std::max(1, qRound(text.size * scale()))));
        painter.setPen(QColor(text.colour));
        painter.drawText(QRectF(middle, middle), Qt::AlignCenter | Qt::TextDontClip, text.text);
    }
}
