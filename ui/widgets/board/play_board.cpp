#include "widgets/board/play_board.h"

#include "storage/preferences.h"
#include "widgets/board/first_person_view.h"

#include <QGridLayout>
#include <QMouseEvent>

namespace
{
constexpr int PlayFrameMs = 16;
}

PlayBoard::PlayBoard(QWidget *parent) : BoardView(parent)
{
    setAccessibleName(tr("Maze"));
    setFocusPolicy(Qt::StrongFocus);
    setContextMenuPolicy(Qt::PreventContextMenu);
    (new QGridLayout(this))->setContentsMargins({});
}

void PlayBoard::setMatch(mz_match *match)
{
    m_frames.stop();
    m_drawingBack.stop();
    m_view.reset(mz_match_view_create(match));
    Q_CHECK_PTR(m_view);
    keepCentred(mz_match_view_is_dark(m_view.get()));
    setMaze(mz_match_maze(match));
    const bool traced = maze() && factsOf(*maze()).details->traced;
    fitOrShow(pointOfInterest(), traced ? qreal(MZ_LEAST_TRACED_SCALE) : qreal(MZ_LEAST_PLAYABLE_SCALE));
    if (isCentred())
        keepInView(pointOfInterest());
    showFirstPerson(match);
}

void PlayBoard::showFirstPerson(const mz_match *match)
{
    delete std::exchange(m_firstPerson, nullptr);
    if (!mz_match_status_of(match).first_person)
        return;
    m_firstPerson = new FirstPersonView(match, this);
    connect(m_firstPerson, &FirstPersonView::steered, this, &PlayBoard::steered);
    connect(m_firstPerson, &FirstPersonView::arrived, m_firstPerson, &QWidget::hide);
    layout()->addWidget(m_firstPerson);
    m_firstPerson->show();
}

void PlayBoard::matchChanged(mz_events events)
{
    advance(0, events);
    if (m_firstPerson)
        m_firstPerson->advance(0, events);
}

std::optional<QPointF> PlayBoard::ghostPosition() const
{
    mz_point place;
    return mz_match_view_ghost(m_view.get(), &place) ? std::optional(toQt(place)) : std::nullopt;
}

void PlayBoard::advance(qreal ms, mz_events events)
{
    const QPointF before = pointOfInterest();
    const mz_repaint repaint = mz_match_view_update(
        m_view.get(), events, Preferences::current().reducedMotion ? qInf() : ms, scale());
    if (repaint.everything)
        update();
    for (int i = 0; i < repaint.area_count; i++)
        updateArea(toQt(repaint.areas[i]));
    if (isCentred() && !mz_match_view_is_dark(m_view.get()))
        drawBack();
    if (pointOfInterest() != before && !m_drawingBack.isActive())
        keepInView(pointOfInterest());

    if (repaint.cues)
        emit cued(repaint.cues);

    if (!repaint.moving && m_frames.isActive()) {
        m_frames.stop();
        emit cameToRest();
    } else if (repaint.moving && !m_frames.isActive()) {
        m_sinceFrame.start();
        m_frames.start(PlayFrameMs, Qt::PreciseTimer, this);
    }
}

void PlayBoard::drawBack()
{
    if (minimapRect().isEmpty() && !isCentred())
        return;
    keepCentred(false);
    if (Preferences::current().reducedMotion)
        fit();
    else
        m_drawingBack.start(PlayFrameMs, this);
}

void PlayBoard::timerEvent(QTimerEvent *event)
{
    if (event->timerId() == m_frames.timerId()) {
        advance(static_cast<qreal>(m_sinceFrame.restart()));
    } else if (event->timerId() == m_drawingBack.timerId()) {
        if (glideToFit())
            m_drawingBack.stop();
    } else {
        BoardView::timerEvent(event);
    }
}

void PlayBoard::paintOverlay(const mz_scene *scene)
{
    mz_scene_match(scene, m_view.get());
}

QPointF PlayBoard::pointOfInterest() const
{
    return m_view ? toQt(mz_match_view_focus(m_view.get())) : QPointF();
}

void PlayBoard::pointerPressed(QPointF point, QMouseEvent *event)
{
    if (event->button() == Qt::RightButton) {
        emit markerAskedFor(point);
    } else if (event->button() == Qt::LeftButton) {
        mz_match_view_hold_still(m_view.get(), true);
        emit pressedAt(point);
    }
}

void PlayBoard::pointerMoved(QPointF point, QMouseEvent *event)
{
    if (event->buttons() & Qt::LeftButton)
        emit draggedTo(point);
}

void PlayBoard::pointerReleased(QPointF point, QMouseEvent *event)
{
    if (event->button() != Qt::LeftButton)
        return;
    mz_match_view_hold_still(m_view.get(), false);
    advance(0);
    emit releasedAt(point);
}
