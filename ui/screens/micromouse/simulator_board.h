#pragma once

#include "process/mouse_program.h"
#include "widgets/board/board_view.h"

// A maze with a programmed mouse, and its program's walls, colours and text.
class SimulatorBoard : public BoardView
{
    Q_OBJECT

public:
    using BoardView::BoardView;

    // It must outlive its showing.
    void setSimulator(const mz_simulator *simulator);
    void followMouse();

protected:
    void paintOverlay(const mz_scene *scene) override;
    QPointF pointOfInterest() const override;
    void paintEvent(QPaintEvent *event) override;

private:
    const mz_simulator *m_simulator = nullptr;
    QList<mz_cell_text> m_texts; // of the frame that is being painted
};
