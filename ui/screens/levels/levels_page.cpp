#include "screens/levels/levels_page.h"

#include "screens/levels/map_tab.h"
#include "screens/levels/my_mazes_tab.h"
#include "screens/levels/pack_tab.h"
#include "screens/levels/tab_keys.h"
#include "screens/levels/wardrobe_tab.h"
#include "storage/levels.h"
#include "widgets/game_button.h"
#include "widgets/labels.h"

#include <QBoxLayout>
#include <QGuiApplication>
#include <QKeyEvent>
#include <QShortcut>
#include <QStackedWidget>

namespace
{
// The packs follow the map, in their order.
constexpr int MapIndex = 0, FirstPackIndex = 1;

const mz_pack *packOfTab(int index)
{
    return index < FirstPackIndex ? nullptr : mz_pack_at(Levels::packs(), size_t(index - FirstPackIndex));
}
} // namespace

LevelsPage::LevelsPage(Progress &progress, QWidget *parent)
    : Page(parent), m_progress(progress), m_stack(new QStackedWidget), m_heading(new LineLabel(22, true)),
      m_summary(new QLabel), m_back(makeBackButton()),
      m_play(new GameButton(tr("Play"), GameButton::Look::Primary))
{
    auto *map = new MapTab(progress);
    addTab(tr("Levels"), map);
    connect(map, &MapTab::packChosen, this, [this](int pack) { showTab(FirstPackIndex + pack); });
    connect(map, &MapTab::endingChosen, this, &LevelsPage::endingChosen);
    for (size_t i = 0; const mz_pack *pack = mz_pack_at(Levels::packs(), i); i++)
        addTab(Levels::translated(pack->title), new PackTab(*pack, progress));
    m_wardrobe = addTabButton("wardrobe", tr("Wardrobe"), new WardrobeTab(progress));
    auto *mine = new MyMazesTab(progress);
    mine->layout()->setContentsMargins(10, 0, 10, 8);
    connect(mine, &MyMazesTab::drawRequested, this, &LevelsPage::drawRequested);
    connect(mine, &MyMazesTab::packRequested, this, &LevelsPage::packRequested);
    connect(mine, &MyMazesTab::fileGone, this, &LevelsPage::fileGone);
    connect(mine, &MyMazesTab::filesChanged, this, [this] { showTab(m_stack->currentIndex()); });
    m_myMazes = addTabButton("myMazes", tr("My mazes"), mine);

    disconnect(m_back, &GameButton::clicked, this, nullptr);
    connect(m_back, &GameButton::clicked, this, &LevelsPage::goBack);
    m_play->setObjectName("playNext");
    m_play->setToolTip(tr("Play the first unfinished level"));
    connect(m_play, &GameButton::clicked, this, &LevelsPage::playNextUnfinished);
    m_heading->setObjectName("heading");
    m_summary->setObjectName("summary");
    setGameFont(m_summary, 15);
    auto *top = new QHBoxLayout;
    top->setContentsMargins(10, 2, 10, 2);
    top->setSpacing(6);
    top->addWidget(m_back);
    top->addWidget(m_heading, 1);
    for (QWidget *widget : std::initializer_list<QWidget *>{m_summary, m_wardrobe, m_myMazes, m_play})
        top->addWidget(widget);
    auto *column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addLayout(top);
    column->addWidget(m_stack, 1);

    const auto stepBy = [this](int step) {
        return
            [this, step] { showTab((m_stack->currentIndex() + step + m_stack->count()) % m_stack->count()); };
    };
    const TabKeys keys = TabKeys::on(QGuiApplication::platformName());
    (new QShortcut(QKeySequence(), this, stepBy(1)))->setKeys(keys.next);
    (new QShortcut(QKeySequence(), this, stepBy(-1)))->setKeys(keys.previous);
}

int LevelsPage::addTab(const QString &name, LevelTab *tab)
{
    tab->setAccessibleName(name);
    connect(tab, &LevelTab::levelChosen, this, [this](const QString &path) {
        select(path);
        emit levelChosen(path);
    });
    connect(tab, &LevelTab::editChosen, this, [this](const QString &path) {
        select(path);
        emit editChosen(path);
    });
    return m_stack->addWidget(tab);
}

GameButton *LevelsPage::addTabButton(const char *id, const QString &name, LevelTab *tab)
{
    const int index = addTab(name, tab);
    auto *button = new GameButton(name);
    button->setObjectName(id);
    button->setCheckable(true);
    connect(button, &GameButton::clicked, this, [this, index] { showTab(index); });
    return button;
}

LevelTab *LevelsPage::tab(int index) const
{
    return qobject_cast<LevelTab *>(m_stack->widget(index));
}

void LevelsPage::showTab(int index)
{
    LevelTab *shown = tab(index);
    shown->refresh();
    m_stack->setCurrentIndex(index);
    m_wardrobe->setChecked(qobject_cast<WardrobeTab *>(shown) != nullptr);
    m_myMazes->setChecked(qobject_cast<MyMazesTab *>(shown) != nullptr);
    m_play->setVisible(!m_myMazes->isChecked()); // where it would seem to play one of them
    m_heading->setText(shown->accessibleName());
    m_summary->setText(shown->summary());
    setFocusProxy(shown->focusProxy() ? static_cast<QWidget *>(shown) : m_play);
    if (isVisible())
        setFocus(Qt::TabFocusReason);
}

void LevelsPage::showMap()
{
    showTab(MapIndex);
}

void LevelsPage::showMyMazes()
{
    m_myMazes->click();
}

void LevelsPage::goBack()
{
    const int left = m_stack->currentIndex();
    if (left == MapIndex) {
        emit backRequested();
        return;
    }
    showMap();
    if (const mz_pack *pack = packOfTab(left))
        tab(MapIndex)->findChild<GameButton *>(pack->name)->setFocus(Qt::TabFocusReason);
}

void LevelsPage::playNextUnfinished()
{
    const size_t level = Journey(m_progress).levelToPlay(packOfTab(m_stack->currentIndex()));
    emit levelChosen(mz_level_path(Levels::packs(), level));
}

bool LevelsPage::select(const QString &path)
{
    for (int index = 0; index < m_stack->count(); index++)
        if (tab(index)->select(path)) {
            m_stack->setCurrentIndex(index);
            return true;
        }
    return false;
}

void LevelsPage::showEvent(QShowEvent *event)
{
    showTab(m_stack->currentIndex());
    Page::showEvent(event);
}

void LevelsPage::keyPressEvent(QKeyEvent *event)
{
    if (event->key() == Qt::Key_Escape && !event->isAutoRepeat())
        goBack();
    else
        Page::keyPressEvent(event);
}
