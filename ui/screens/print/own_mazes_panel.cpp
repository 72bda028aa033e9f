#include "screens/print/own_mazes_panel.h"

#include "storage/levels.h"
#include "storage/pack_files.h"
#include "storage/settings.h"
#include "text/messages.h"
#include "widgets/dropped_files.h"
#include "widgets/form_dialog.h"
#include "widgets/job.h"
#include "widgets/labels.h"

#include <QFileDialog>
#include <QFormLayout>
#include <QLineEdit>
#include <QListWidget>
#include <QMenu>
#include <QPushButton>
#include <QRegularExpression>
#include <QShortcut>

namespace
{
constexpr int PlacePathRole = Qt::UserRole, PlaceLevelRole = Qt::UserRole + 1;
// Of the problems with many files, so many are told.
constexpr int MostProblemsTold = 5;
} // namespace

OwnMazesPanel::OwnMazesPanel(QSettings &settings)
    : SourcePanel("own", tr("My mazes, levels and IDs"), 0), m_list(new QListWidget)
{
    auto *column = new QVBoxLayout(this);
    auto *row = new QHBoxLayout;
    column->setContentsMargins({});
    column->addWidget(m_list, 1);
    column->addLayout(row);
    const auto addButton = [row](const char *id, const QString &text) {
        auto *button = new QPushButton(text);
        button->setObjectName(id);
        button->setAutoDefault(false);
        row->addWidget(button);
        return button;
    };
    addButton("addMazes", tr("&Add"))->setMenu(makeAddMenu());
    m_remove = addButton("removeMazes", tr("&Remove"));
    m_up = addButton("moveUp", tr("&Up"));
    m_down = addButton("moveDown", tr("&Down"));

    setAcceptDrops(true);
    m_list->setObjectName("ownMazes");
    m_list->setAccessibleName(name());
    m_list->setSelectionMode(QAbstractItemView::ExtendedSelection);
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    const int count = std::min<int>(settings.beginReadArray("own"), MZ_MOST_WORKSHEET_MAZES);
    for (int i = 0; i < count; i++) {
        settings.setArrayIndex(i);
        add({settings.value("title").toString(), settings.value("path").toString(),
             settings.value("level").toInt()});
    }
    settings.endArray();

    connect(m_remove, &QPushButton::clicked, this, [this] {
        qDeleteAll(m_list->selectedItems());
        emit changed();
    });
    connect(new QShortcut(QKeySequence::Delete, m_list, nullptr, nullptr, Qt::WidgetShortcut),
            &QShortcut::activated, m_remove, &QPushButton::click);
    connect(m_up, &QPushButton::clicked, this, [this] { moveCurrent(-1); });
    connect(m_down, &QPushButton::clicked, this, [this] { moveCurrent(1); });
    connect(m_list, &QListWidget::itemSelectionChanged, this, &OwnMazesPanel::refresh);
    connect(this, &SourcePanel::changed, this, &OwnMazesPanel::refresh);
    refresh();
}

QMenu *OwnMazesPanel::makeAddMenu()
{
    auto *menu = new QMenu(this);
    menu->addAction(tr("From &My mazes…"), this, [this] { chooseFiles(Places::mazesFolder()); });
    menu->addAction(tr("&Files or packs…"), this, [this] { chooseFiles({}); });
    QMenu *worlds = menu->addMenu(tr("The game's &levels"));
    for (size_t i = 0; const mz_pack *world = mz_pack_at(Levels::packs(), i); i++)
        worlds->addAction(Levels::translated(world->title), this,
                          [this, world] { addFiles(Levels::pathsOf(*world)); });
    menu->addAction(tr("&IDs…"), this, &OwnMazesPanel::askForIds);
    return menu;
}

void OwnMazesPanel::chooseFiles(const QString &folder)
{
    addFiles(
        QFileDialog::getOpenFileNames(this, tr("Choose mazes to print"), folder, MazeFiles::openFilter()));
}

void OwnMazesPanel::addFiles(const QStringList &paths)
{
    const auto found = computeInJob(this, tr("Reading…"), [paths] {
        QList<Place> places;
        QStringList problems;
        for (const QString &path : paths)
            for (LoadedMaze &loaded : PackFiles::loadAll(MazeSource::file(path))) {
                const int level = loaded.level;
                if (loaded.maze && loaded.doubts != 0)
                    problems << Messages::about(
                        loaded.name,
                        tr("This picture may have been misread. Open it, check it, and save it as a maze first."));
                else if (const WorksheetEntry entry = WorksheetEntry::of(std::move(loaded)); entry.maze)
                    places.append({entry.caption, path, level});
                else
                    problems << entry.problem;
            }
        return std::pair(places, problems);
    });
    if (!found)
        return;
    for (const Place &place : found->first)
        add(place);
    emit changed();
    if (!found->second.isEmpty())
        showProblem(this, found->second.mid(0, MostProblemsTold).join(u'\n'));
}

void OwnMazesPanel::askForIds()
{
    FormDialog dialog(this, tr("Add mazes by ID"));
    auto *typed = new QLineEdit;
    typed->setPlaceholderText(tr("One or more, with spaces between"));
    dialog.form()->addRow(tr("&IDs:"), typed);
    QStringList ids;
    const auto check = [&] {
        static const QRegularExpression separator(QStringLiteral("[\\s,;]+"));
        ids = QString::fromUtf8(Recipe::typedId(typed->text())).split(separator, Qt::SkipEmptyParts);
        maze_recipe recipe;
        maze_error error{};
        for (const QString &id : std::as_const(ids))
            if (maze_recipe_from_id(id.toUtf8().constData(), &recipe, &error) != MAZE_OK)
                return Messages::describe(error);
        return QString();
    };
    if (!dialog.ask(check))
        return;
    for (const QString &id : std::as_const(ids))
        add({id, {}, 0});
    emit changed();
}

void OwnMazesPanel::add(const Place &place)
{
    auto *item = new QListWidgetItem(oneLine(place.title), m_list);
    item->setData(PlacePathRole, place.path);
    item->setData(PlaceLevelRole, place.level);
}

OwnMazesPanel::Place OwnMazesPanel::placeAt(int row) const
{
    const QListWidgetItem *item = m_list->item(row);
    return {item->text(), item->data(PlacePathRole).toString(), item->data(PlaceLevelRole).toInt()};
}

void OwnMazesPanel::moveCurrent(int rows)
{
    const int from = m_list->currentRow();
    m_list->insertItem(from + rows, m_list->takeItem(from));
    m_list->setCurrentRow(from + rows, QItemSelectionModel::ClearAndSelect);
    emit changed();
}

void OwnMazesPanel::refresh()
{
    const qsizetype selected = m_list->selectedItems().size();
    m_remove->setEnabled(selected > 0);
    m_up->setEnabled(selected == 1 && m_list->currentRow() > 0);
    m_down->setEnabled(selected == 1 && m_list->currentRow() + 1 < m_list->count());
}

void OwnMazesPanel::dragEnterEvent(QDragEnterEvent *event)
{
    acceptFiles(*event);
}

void OwnMazesPanel::dropEvent(QDropEvent *event)
{
    takeFiles(*event, this, [this](const QStringList &paths) { addFiles(paths); });
}

QList<EntrySource> OwnMazesPanel::sources(const Series & /*series*/) const
{
    QList<EntrySource> sources;
    for (int row = 0; row < m_list->count(); row++) {
        const Place place = placeAt(row);
        const auto read = [place](int, const mz_worksheet_room &, const maze_monitor *) {
            return WorksheetEntry::of(
                MazeFiles::load(MazeSource::file(place.path).withLevel(place.level), {}));
        };
        sources << (place.path.isEmpty() ? EntrySource::ofId(place.title) : EntrySource(1, read, false));
    }
    return sources;
}

void OwnMazesPanel::save(QSettings &settings) const
{
    settings.remove("own");
    settings.beginWriteArray("own", m_list->count());
    for (int row = 0; row < m_list->count(); row++) {
        const Place place = placeAt(row);
        settings.setArrayIndex(row);
        settings.setValue("title", place.title);
        settings.setValue("path", place.path);
        settings.setValue("level", place.level);
    }
    settings.endArray();
}
