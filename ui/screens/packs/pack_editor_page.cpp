#include "screens/packs/pack_editor_page.h"

#include "render/icons.h"
#include "screens/editor/editor_actions.h"
#include "screens/packs/pack_level_list.h"
#include "storage/settings.h"
#include "widgets/dropped_files.h"
#include "widgets/form_dialog.h"
#include "widgets/game_button.h"
#include "widgets/job.h"
#include "widgets/labels.h"
#include "widgets/opening.h"

#include <QFileDialog>
#include <QFormLayout>
#include <QGuiApplication>
#include <QLineEdit>
#include <QListView>
#include <QMenu>

PackEditorPage::PackEditorPage(QWidget *parent)
    : Page(parent), m_document(new PackDocument(this)), m_list(new QListView),
      m_hint(new LineLabel(14, false))
{
    m_list->setObjectName("packLevels");
    m_list->setAccessibleName(tr("Levels"));
    m_list->setModel(new PackLevelList(*m_document, this));
    m_list->setUniformItemSizes(true);
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_list->setVerticalScrollMode(QListView::ScrollPerPixel);
    m_list->setDragDropMode(QListView::InternalMove);
    setGameFont(m_list, 15, false);
    setAcceptDrops(true);
    makeActions();
    layOut();

    for (QLineEdit *edit : {m_title, m_author})
        connect(edit, &QLineEdit::textEdited, this,
                [this] { m_document->describe(m_title->text().trimmed(), m_author->text().trimmed()); });
    connect(m_document, &PackDocument::changed, this, &PackEditorPage::refresh);
    connect(m_list->selectionModel(), &QItemSelectionModel::currentChanged, this, &PackEditorPage::refresh);
    connect(m_list->model(), &QAbstractItemModel::rowsMoved, this, &PackEditorPage::refresh);
    refresh();
}

void PackEditorPage::makeActions()
{
    m_save = new QAction(iconFor(Icon::Save), tr("&Save"), this);
    m_saveAs = new QAction(tr("Save &as…"), this);
    m_save->setShortcut(QKeySequence::Save);
    m_saveAs->setShortcut(Qt::CTRL | Qt::SHIFT | Qt::Key_S);
    connect(m_save, &QAction::triggered, m_document, &PackDocument::save);
    connect(m_saveAs, &QAction::triggered, m_document, &PackDocument::saveAs);

    m_play = new QAction(tr("Save and play"), this);
    connect(m_play, &QAction::triggered, this, [this] {
        if ((!m_document->isModified() && !m_document->path().isEmpty()) || m_document->save())
            emit playRequested(m_document->path());
    });

    QMenu *menu = addMenu(tr("&Edit"));
    m_undo = menu->addAction(tr("&Undo"), QKeySequence::Undo, m_document, &PackDocument::undo);
    m_redo = menu->addAction(tr("&Redo"), QKeySequence::Redo, m_document, &PackDocument::redo);
    menu->addSeparator();
    m_add = menu->addAction(tr("&Add mazes…"), Qt::CTRL | Qt::SHIFT | Qt::Key_O, this,
                            &PackEditorPage::askForMazes);
    m_up = menu->addAction(tr("Move u&p"), Qt::CTRL | Qt::Key_Up, this, [this] { moveBy(-1); });
    m_down = menu->addAction(tr("Move &down"), Qt::CTRL | Qt::Key_Down, this, [this] { moveBy(1); });
    m_remove = menu->addAction(tr("Re&move"), this, [this] { m_document->remove(currentRow()); });
    m_remove->setShortcuts(EditorActions::deleteKeys(QGuiApplication::platformName()));
    menu->addSeparator();
    QAction *restore =
        menu->addAction(tr("&Bring back discarded pack"), m_document, &PackDocument::restoreDiscarded);
    restore->setObjectName("restoreDiscardedPack");
    connect(menu, &QMenu::aboutToShow, restore,
            [restore] { restore->setEnabled(PackDocument::hasDiscarded()); });
}

void PackEditorPage::layOut()
{
    const auto button = [this](const char *id, QAction *action) {
        auto *made = new GameButton(action, this);
        made->setObjectName(id);
        return made;
    };
    auto *heading = new LineLabel(22, true);
    heading->setText(tr("Pack editor"));
    auto *top = new QHBoxLayout;
    top->addWidget(makeBackButton());
    top->addWidget(heading, 1);
    top->addWidget(button("savePack", m_save));
    top->addWidget(button("playPack", m_play));
    auto *column = new QVBoxLayout(this);
    column->setContentsMargins(10, 4, 10, 8);
    column->addLayout(top);

    auto *form = new QFormLayout;
    column->addLayout(form);
    m_title = textRow(form, "packTitle", tr("&Title:"), "");
    m_author = textRow(form, "packAuthor", tr("&Author:"), "");
    for (QWidget *edit : {m_title, m_author}) {
        setGameFont(edit, 15, false);
        setGameFont(form->labelForField(edit), 15, false);
    }

    auto *middle = new QHBoxLayout;
    column->addLayout(middle, 1);
    middle->addWidget(m_list, 1);
    auto *side = new QVBoxLayout;
    middle->addLayout(side);
    side->setSpacing(0);
    side->addWidget(button("addMazes", m_add));
    side->addWidget(button("moveUp", m_up));
    side->addWidget(button("moveDown", m_down));
    side->addWidget(button("removeLevel", m_remove));
    side->addWidget(button("undo", m_undo));
    side->addStretch();
    m_hint->setAlignment(Qt::AlignCenter);
    column->addWidget(m_hint);
}

QString PackEditorPage::title() const
{
    return (m_document->isModified() ? tr("%1* - Pack editor") : tr("%1 - Pack editor"))
        .arg(m_document->name());
}

int PackEditorPage::currentRow() const
{
    return m_list->currentIndex().row();
}

void PackEditorPage::selectRow(int row)
{
    m_list->setCurrentIndex(m_list->model()->index(std::min(row, m_document->count() - 1), 0));
}

void PackEditorPage::moveBy(int step)
{
    m_list->model()->moveRow({}, currentRow(), {}, currentRow() + (step > 0 ? step + 1 : step));
    m_list->scrollTo(m_list->currentIndex());
}

void PackEditorPage::refresh()
{
    const auto show = [](QLineEdit *edit, const QString &text) {
        if (edit->text().trimmed() != text)
            edit->setText(text);
    };
    show(m_title, QString::fromUtf8(mz_mazepack_title(&m_document->pack())));
    show(m_author, QString::fromUtf8(mz_mazepack_author(&m_document->pack())));
    const int count = m_document->count();
    if (currentRow() < 0 && count > 0)
        selectRow(m_row);
    m_row = std::max(0, currentRow());
    setFocusProxy(count > 0 ? static_cast<QWidget *>(m_list) : m_title);
    m_up->setEnabled(m_row > 0);
    m_down->setEnabled(m_row < count - 1);
    m_remove->setEnabled(count > 0);
    m_play->setEnabled(count > 0);
    m_undo->setEnabled(m_document->canUndo());
    m_redo->setEnabled(m_document->canRedo());
    m_hint->setText(
        count == 0
            ? tr("Add some mazes, or drop their files here.")
            : tr("Levels: %1. Drag one to change the order. Each is a copy, so add a maze again if you change it.")
                  .arg(count));
    emit titleChanged();
}

void PackEditorPage::askForMazes()
{
    const QString folder =
        QFileInfo(Places::mazesFolder()).isDir() ? Places::mazesFolder() : QDir::homePath();
    addFiles(QFileDialog::getOpenFileNames(this, tr("Add mazes"), folder, MazeFiles::openFilter()));
}

void PackEditorPage::addFiles(const QStringList &paths)
{
    QList<MazeSource> sources;
    for (const QString &path : paths)
        sources << MazeSource::file(path);
    add(sources);
}

void PackEditorPage::add(const QList<MazeSource> &sources)
{
    std::vector<LoadedMaze> mazes;
    for (const MazeSource &source : sources) {
        if (!PackFiles::isPack(source)) {
            if (LoadedMaze loaded = Opening::readOrExplain(this, source); loaded.maze)
                mazes.push_back(std::move(loaded));
        } else if (auto levels = computeInJob(this, tr("Opening the pack…"),
                                              [source] { return PackFiles::loadAll(source); })) {
            std::move(levels->begin(), levels->end(), std::back_inserter(mazes));
        }
    }
    const int before = m_document->count();
    m_document->add(mazes);
    if (m_document->count() > before) {
        selectRow(m_document->count() - 1);
        m_list->setFocus();
    }
}

void PackEditorPage::resizeEvent(QResizeEvent * /*event*/)
{
    m_list->setIconSize(QSize(1, 1) * scaled(this, PackLevelList::thumbnailSide));
}

// Whatever else is dropped goes to the window, which adds it too.
void PackEditorPage::dragEnterEvent(QDragEnterEvent *event)
{
    acceptFiles(*event);
}

void PackEditorPage::dropEvent(QDropEvent *event)
{
    takeFiles(*event, this, [this](const QStringList &paths) { addFiles(paths); });
}
