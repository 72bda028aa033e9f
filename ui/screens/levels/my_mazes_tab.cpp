#include "screens/levels/my_mazes_tab.h"

#include "render/sprites.h"
#include "screens/editor/editor_actions.h"
#include "screens/levels/maze_shelf.h"
#include "storage/settings.h"
#include "widgets/form_dialog.h"
#include "widgets/game_button.h"
#include "widgets/job.h"
#include "widgets/labels.h"

#include <QComboBox>
#include <QDir>
#include <QFormLayout>
#include <QGuiApplication>
#include <QLineEdit>

namespace
{
class Portrait : public QWidget
{
public:
    Portrait() { setFixedSize(190, 190); }

protected:
    void paintEvent(QPaintEvent * /*event*/) override
    {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        Sprites::portrait(painter, rect().center(), 0.9 * height(), Sprites::Mood::Eager);
    }
};

LineLabel *centredLine(const QString &text, int pixels, bool bold)
{
    auto *label = new LineLabel(pixels, bold);
    label->setText(text);
    label->setAlignment(Qt::AlignCenter);
    return label;
}

// As the settings spell each of MyMazes::Order.
const QStringList &orderNames()
{
    static const QStringList names{"newest", "oldest", "name"};
    return names;
}
} // namespace

MyMazesTab::MyMazesTab(Progress &progress, QWidget *parent)
    : LevelTab(parent), m_shelf(new MazeShelf(progress)), m_invitation(makeInvitation()),
      m_order(new QComboBox)
{
    connect(m_shelf, &MazeShelf::playChosen, this, &LevelTab::levelChosen);
    connect(m_shelf, &MazeShelf::editChosen, this, &LevelTab::editChosen);
    makeFileActions();
    auto *column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addWidget(m_shelf, 1);
    column->addWidget(m_invitation, 1);
    column->addLayout(makeFoot());
}

QLayout *MyMazesTab::makeFoot()
{
    m_order->setObjectName("order");
    m_order->setAccessibleName(tr("Order"));
    m_order->addItems({tr("Newest first"), tr("Oldest first"), tr("By name")});
    m_order->setCurrentIndex(
        std::max(0, int(orderNames().indexOf(Settings().value("files/order").toString()))));
    setGameFont(m_order, 14, false);
    connect(m_order, &QComboBox::activated, this, [this](int index) {
        Settings().setValue("files/order", orderNames().at(index));
        m_selected.clear();
        refresh();
        m_shelf->ensureVisible(0, 0);
    });
    auto *pack = new GameButton(tr("New pack"));
    pack->setObjectName("newPack");
    pack->setToolTip(tr("Put several mazes into one file, to give to a friend"));
    connect(pack, &GameButton::clicked, this, &MyMazesTab::packRequested);
    auto *foot = new QHBoxLayout;
    foot->addWidget(m_order);
    foot->addWidget(
        centredLine(tr("Your mazes are kept in %1").arg(QDir::toNativeSeparators(Places::mazesFolder())), 14,
                    false),
        1);
    foot->addWidget(pack);
    return foot;
}

// The shelf offers them for the card that has the focus.
void MyMazesTab::makeFileActions()
{
    const auto add = [this](const char *id, const QString &text, const QList<QKeySequence> &keys, auto act) {
        QAction *action = m_shelf->addAction(text, this, [this, act] {
            if (const QString path = m_shelf->focusedPath(); !path.isEmpty())
                act(path);
        });
        action->setObjectName(id);
        action->setShortcuts(keys);
        action->setShortcutContext(Qt::WidgetWithChildrenShortcut);
    };
    add("rename", tr("&Rename…"), {Qt::Key_F2}, [this](const QString &path) { rename(path); });
    add("copy", tr("Make a &copy"), {},
        [this](const QString &path) { change(path, [path] { return MyMazes::copy(path); }); });
    add("trash", tr("Move to &trash"), EditorActions::deleteKeys(QGuiApplication::platformName()),
        [this](const QString &path) { moveToTrash(path); });
}

void MyMazesTab::rename(const QString &path)
{
    FormDialog dialog(this, tr("Rename"));
    QLineEdit *edit =
        textRow(dialog.form(), "name", tr("&Name:"), MyMazes::nameOf(path).toUtf8().constData());
    edit->selectAll();
    if (dialog.ask([edit] { return edit->text().trimmed().isEmpty() ? tr("Type a name.") : QString(); }))
        change(path, [path, name = edit->text().simplified()] { return MyMazes::rename(path, name); });
}

void MyMazesTab::moveToTrash(const QString &path)
{
    if (!confirm(this, tr("Move “%1” to the trash?").arg(oneLine(MyMazes::nameOf(path))),
                 tr("Move to &trash")))
        return;
    m_selected = m_shelf->neighbourOf(path);
    change(path, [path] { return MyMazes::moveToTrash(path); });
}

void MyMazesTab::change(const QString &path, const std::function<MyMazes::Outcome()> &work)
{
    MyMazes::Outcome outcome;
    runJob(this, tr("Changing the file…"), [&](const maze_monitor *) { outcome = work(); });
    if (!outcome.problem.isEmpty())
        showProblem(this, oneLine(outcome.problem));
    if (!QFileInfo::exists(path))
        emit fileGone(path);
    select(outcome.path);
    emit filesChanged();
}

QWidget *MyMazesTab::makeInvitation()
{
    auto *invitation = new QWidget;
    auto *draw = new GameButton(tr("Draw a maze"), GameButton::Look::Primary);
    draw->setObjectName("draw");
    connect(draw, &GameButton::clicked, this, &MyMazesTab::drawRequested);
    auto *column = new QVBoxLayout(invitation);
    column->addStretch();
    column->addWidget(new Portrait, 0, Qt::AlignHCenter);
    column->addWidget(centredLine(tr("No mazes here yet"), 22, true));
    column->addWidget(centredLine(tr("Draw one and save it, and the mouse will be waiting."), 15, false));
    column->addWidget(draw, 0, Qt::AlignHCenter);
    column->addStretch();
    invitation->setFocusProxy(draw);
    return invitation;
}

void MyMazesTab::refresh()
{
    const auto files =
        computeInJob(this, tr("Looking for your mazes…"),
                     [order = MyMazes::Order(m_order->currentIndex())] { return MyMazes::list(order); });
    if (files)
        m_shelf->setFiles(*files);
    const bool empty = m_shelf->count() == 0;
    m_shelf->setVisible(!empty);
    m_order->setVisible(!empty);
    m_invitation->setVisible(empty);
    setFocusProxy(empty ? m_invitation : m_shelf->cardFor(m_selected));
}

QString MyMazesTab::summary() const
{
    return tr("Mazes: %1").arg(m_shelf->count());
}

bool MyMazesTab::select(const QString &path)
{
    if (!MyMazes::holds(path))
        return false;
    m_selected = QDir(Places::mazesFolder()).filePath(QFileInfo(path).fileName());
    return true;
}
