#include "widgets/preview/picture_preview.h"

#include "frontend/preview.h"
#include "widgets/form_dialog.h"
#include "widgets/preview/preview_verdict.h"

#include <QButtonGroup>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QPushButton>
#include <QRadioButton>
#include <QSpinBox>

namespace
{
// Long enough for the next digit or arrow key to come.
constexpr int PauseBeforeReadingMs = 200;
constexpr int MostCellsOnASide = 2048;
constexpr qreal CornerStepInView = 2;

QRadioButton *addRadio(QFormLayout *form, QButtonGroup *group, int id, const char *name, const QString &text)
{
    auto *radio = new QRadioButton(text);
    radio->setObjectName(name);
    group->addButton(radio, id);
    form->addRow(radio);
    return radio;
}

QPushButton *addPlainButton(QFormLayout *form, const char *name, const QString &text)
{
    auto *button = new QPushButton(text);
    button->setObjectName(name);
    button->setAutoDefault(false);
    form->addRow(button);
    return button;
}
} // namespace

bool PicturePreview::isNeededFor(const LoadedMaze &loaded)
{
    return !loaded.picture.isNull() &&
           (!loaded.maze || loaded.doubts != 0 || mz_require_ends(loaded.maze.get(), nullptr) != MAZE_OK);
}

PicturePreview::PicturePreview(QWidget *parent, const QString &name, LoadedMaze loaded, bool offersPlay)
    : QDialog(parent), m_name(loaded.name), m_path(loaded.path), m_picture(loaded.picture),
      m_canvas(new PictureCanvas(m_picture)), m_modes(new QButtonGroup(this)),
      m_nextEnd(new QButtonGroup(this)), m_verdict(new QLabel)
{
    setWindowTitle(tr("Is this the maze in “%1”?").arg(name));
    m_verdict->setObjectName("verdict");
    m_verdict->setTextFormat(Qt::PlainText);
    m_verdict->setWordWrap(true);
    m_verdict->setMinimumHeight(2 * fontMetrics().lineSpacing());
    auto *grid = new QGridLayout(this);
    grid->addWidget(m_canvas, 0, 0);
    grid->addWidget(makeChoices(), 0, 1);
    grid->addWidget(m_verdict, 1, 0, 1, 2);
    grid->addWidget(makeButtons(offersPlay), 2, 0, 1, 2);
    (m_play ? m_play : m_edit)->setDefault(true);
    grid->setColumnStretch(0, 1);
    grid->setRowStretch(0, 1);
    resize(parent->window()->size() * 0.94);
    connectCanvas();

    m_pause.setSingleShot(true);
    m_pause.setInterval(PauseBeforeReadingMs);
    connect(&m_pause, &QTimer::timeout, this, &PicturePreview::read);
    m_modes->button(loaded.maze ? Grid : Trace)->setChecked(true);
    m_modes->checkedButton()->setFocus();
    connect(m_modes, &QButtonGroup::idToggled, this, &PicturePreview::readSoon);
    adopt(std::move(loaded));
    if (mode() == Trace)
        read();
}

QWidget *PicturePreview::makeChoices()
{
    auto *panel = new QWidget;
    auto *form = new QFormLayout(panel);
    form->addRow(new QLabel(tr("Read the picture")));
    addRadio(form, m_modes, Trace, "trace", tr("By &tracing its lines"));
    addRadio(form, m_modes, Grid, "grid", tr("As a &grid of squares"));
    m_columns = numberBox("columns", 0, MostCellsOnASide, 0);
    m_rows = numberBox("rows", 0, MostCellsOnASide, 0);
    form->addRow(tr("&Columns:"), m_columns);
    form->addRow(tr("&Rows:"), m_rows);
    for (QSpinBox *box : {m_columns, m_rows}) {
        box->setSpecialValueText(tr("Automatic"));
        connect(box, &QSpinBox::valueChanged, this, [this] {
            m_cells = {m_columns->value(), m_rows->value()};
            readSoon();
        });
    }
    form->addItem(new QSpacerItem(0, fontMetrics().height() / 2));
    form->addRow(new QLabel(tr("A click places")));
    addRadio(form, m_nextEnd, PictureCanvas::Start, "placeStart", tr("The &mouse"))->setChecked(true);
    addRadio(form, m_nextEnd, PictureCanvas::Cheese, "placeCheese", tr("The c&heese"));
    form->addItem(new QSpacerItem(0, fontMetrics().height() / 2));
    m_swap = addPlainButton(form, "swap", tr("&Swap the ends"));
    connect(m_swap, &QPushButton::clicked, this, &PicturePreview::swapEnds);
    connect(addPlainButton(form, "startOver", tr("Start o&ver")), &QPushButton::clicked, this,
            &PicturePreview::startOver);
    return panel;
}

QWidget *PicturePreview::makeButtons(bool offersPlay)
{
    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    if (offersPlay) {
        m_play = buttons->addButton(tr("&Play"), QDialogButtonBox::AcceptRole);
        m_play->setObjectName("play");
        m_edit = buttons->addButton(tr("&Edit"), QDialogButtonBox::ActionRole);
        connect(m_edit, &QPushButton::clicked, this, [this] { done(EditWanted); });
    } else {
        m_edit = buttons->addButton(QDialogButtonBox::Open);
    }
    m_edit->setObjectName("edit");
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    return buttons;
}

void PicturePreview::connectCanvas()
{
    connect(m_canvas, &PictureCanvas::dragged, this, [this](int handle, QPointF point) {
        if (handle < PictureCanvas::Start)
            moveCorner(handle, point);
        else
            putEnd(handle, point);
    });
    connect(m_canvas, &PictureCanvas::dropped, this, [this](int handle) {
        if (handle < PictureCanvas::Start)
            read();
    });
    connect(m_canvas, &PictureCanvas::nudged, this, &PicturePreview::nudge);
    connect(m_canvas, &PictureCanvas::clicked, this, [this](QPointF point) {
        const int end = m_nextEnd->checkedId();
        putEnd(end, point);
        m_nextEnd->button(end == PictureCanvas::Start ? PictureCanvas::Cheese : PictureCanvas::Start)
            ->setChecked(true);
    });
}

LoadedMaze PicturePreview::take()
{
    m_job.cancel();
    m_pause.stop();
    m_canvas->showMaze(nullptr, {});
    m_loaded.name = m_name;
    m_loaded.path = m_path;
    m_loaded.picture = {};
    m_loaded.assumed.clear(); // the user has seen it all
    return std::move(m_loaded);
}

PicturePreview::Mode PicturePreview::mode() const
{
    return Mode(m_modes->checkedId());
}

std::optional<maze_xy> PicturePreview::placeOf(int end) const
{
    const maze_map *maze = m_loaded.maze.get();
    maze_xy place;
    const bool isPlaced =
        maze && (end == PictureCanvas::Start ? maze_start(maze, &place) : maze_exit(maze, 0, &place));
    return isPlaced ? std::optional(place) : std::nullopt;
}

void PicturePreview::moveCorner(int corner, QPointF point)
{
    mz_corners corners = m_corners[mode()].value_or(m_loaded.findings.corners);
    if (!mz_move_corner(&corners, corner, toCore(point)))
        return;
    m_corners[mode()] = corners;
    m_canvas->showCorners(corners);
}

void PicturePreview::nudge(int handle, QPoint step)
{
    if (handle < PictureCanvas::Start) {
        const mz_point from = m_corners[mode()].value_or(m_loaded.findings.corners).at[handle];
        moveCorner(handle, toQt(from) + QPointF(step) * CornerStepInView / m_canvas->pictureToView().m11());
        return readSoon();
    }
    std::optional<maze_xy> place = placeOf(handle);
    if (!place)
        return putEnd(handle, QRectF(m_picture.rect()).center());
    const int cells = step.manhattanLength();
    for (int i = 0; i < cells; i++)
        mz_next_floor(m_loaded.maze.get(), {step.x() / cells, step.y() / cells}, &*place);
    putEnd(handle, toQt(mz_cell_in_picture(m_loaded.maze.get(), &m_loaded.findings.corners, *place)));
}

void PicturePreview::putEnd(int end, QPointF point)
{
    m_ends[size_t(end - PictureCanvas::Start)] = point;
    showEnds();
}

void PicturePreview::swapEnds()
{
    for (const int end : {PictureCanvas::Start, PictureCanvas::Cheese}) {
        auto &other = m_ends[size_t(PictureCanvas::Cheese - end)];
        if (const auto place = placeOf(end))
            other = toQt(mz_cell_in_picture(m_loaded.maze.get(), &m_loaded.findings.corners, *place));
    }
    showEnds();
}

void PicturePreview::startOver()
{
    m_corners = {};
    m_cells = {};
    m_ends = {};
    read();
}

void PicturePreview::readSoon()
{
    m_job.cancel();
    m_isReading = true;
    m_pause.start();
    showEnds();
}

void PicturePreview::read()
{
    readSoon();
    m_pause.stop();
    ReadOptions options;
    options.trace = mode() == Trace;
    options.corners = m_corners[mode()];
    options.cells = m_cells;
    m_job.start([this, options, source = MazeSource::pixels(m_picture)](const maze_monitor *monitor) {
        const auto loaded = std::make_shared<LoadedMaze>(MazeFiles::load(source, options, monitor));
        return [this, loaded] { adopt(std::move(*loaded)); };
    });
}

void PicturePreview::adopt(LoadedMaze loaded)
{
    m_loaded = std::move(loaded);
    m_isReading = false;
    const mz_picture_findings &found = m_loaded.findings;
    for (const auto &[box, given, seen] :
         {std::tuple{m_columns, m_cells.x, found.columns}, {m_rows, m_cells.y, found.rows}}) {
        const QSignalBlocker quiet(box);
        const int shown = mode() == Grid && (m_cells.x > 0 || m_cells.y > 0) ? given : seen;
        if (box->value() != shown) // or it would upset somebody's typing
            box->setValue(shown);
        box->setEnabled(mode() == Grid);
    }
    m_canvas->showMaze(m_loaded.maze.get(), found.corners);
    m_canvas->showCorners(m_corners[mode()].value_or(found.corners));
    showEnds();
    const bool lacksOnlyCheese = placeOf(PictureCanvas::Start) && !placeOf(PictureCanvas::Cheese);
    m_nextEnd->button(lacksOnlyCheese ? PictureCanvas::Cheese : PictureCanvas::Start)->setChecked(true);
}

void PicturePreview::showEnds()
{
    maze_map *maze = m_loaded.maze.get();
    const mz_corners *corners = &m_loaded.findings.corners;
    for (const auto end : {PictureCanvas::Start, PictureCanvas::Cheese}) {
        const auto &given = m_ends[size_t(end - PictureCanvas::Start)];
        if (maze_xy near; maze && given && mz_floor_near(maze, corners, toCore(*given), &near))
            maze_set_ends(maze, end == PictureCanvas::Start ? &near : nullptr,
                          end == PictureCanvas::Cheese ? &near : nullptr, nullptr);
        const auto place = placeOf(end);
        m_canvas->showEnd(end, place ? std::optional(toQt(mz_cell_in_picture(maze, corners, *place)))
                                     : std::nullopt);
    }
    const bool hasEnds = placeOf(PictureCanvas::Start) && placeOf(PictureCanvas::Cheese);
    m_swap->setEnabled(hasEnds);
    m_edit->setEnabled(maze && !m_isReading);
    if (m_play)
        m_play->setEnabled(hasEnds && !m_isReading);
    m_verdict->setText(m_isReading ? tr("Reading the picture…")
                                   : PreviewVerdict::of(m_loaded, mode() == Trace));
}
