#include "widgets/reading_dialog.h"

#include "render/painted_icon.h"
#include "render/scene_painter.h"

#include <QDialogButtonBox>
#include <QLabel>
#include <QListWidget>
#include <QVBoxLayout>

namespace
{
// The picture is made again only when the theme changes.
QIcon iconOf(const maze_map &maze, QSize size)
{
    const Theme *theme = nullptr;
    return paintedIcon(
        [&maze, size, theme, picture = QPixmap()](QPainter &painter, const QRectF &area) mutable {
            if (std::exchange(theme, &Theme::current()) != &Theme::current())
                picture = ScenePainter::thumbnail(maze, size, painter.device()->devicePixelRatio());
            painter.drawPixmap(area.toRect(), picture);
        });
}
} // namespace

ReadingDialog::ReadingDialog(QWidget *parent, const QString &name, const std::vector<Reading> &readings)
    : QDialog(parent), m_list(new QListWidget)
{
    setWindowTitle(tr("Which is the maze?"));
    auto *question =
        new QLabel(tr("“%1” does not say what is wall. Choose the picture that looks right.").arg(name));
    question->setTextFormat(Qt::PlainText);
    question->setWordWrap(true);

    const int count = static_cast<int>(readings.size()), side = std::min(220, 560 / count);
    const QSize picture(side, side), cell = picture + QSize(20, 20 + fontMetrics().height());
    m_list->setAccessibleName(tr("Ways to read the file"));
    m_list->setViewMode(QListView::IconMode);
    m_list->setMovement(QListView::Static);
    m_list->setWrapping(false);
    m_list->setIconSize(picture);
    m_list->setFixedSize(count * cell.width() + 8, cell.height() + 8);
    for (const Reading &reading : readings) {
        const QString text =
            reading.wall == u" " ? tr("Spaces are wall") : tr("“%1” is wall").arg(reading.wall);
        auto *item = new QListWidgetItem(iconOf(*reading.loaded.maze, picture), text, m_list);
        item->setSizeHint(cell);
    }
    m_list->setCurrentRow(0);
    connect(m_list, &QListWidget::itemDoubleClicked, this, &QDialog::accept);

    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Open | QDialogButtonBox::Cancel);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    auto *column = new QVBoxLayout(this);
    column->addWidget(question);
    column->addWidget(m_list, 0, Qt::AlignHCenter);
    column->addWidget(buttons);
}

size_t ReadingDialog::chosen() const
{
    return static_cast<size_t>(m_list->currentRow());
}
