#include "screens/levels/levels_page.h"

#include "screens/levels/my_mazes_tab.h"
#include "screens/levels/pack_tab.h"
#include "screens/levels/tab_keys.h"
#include "storage/levels.h"
#include "widgets/game_button.h"
#include "widgets/labels.h"

#include <QBoxLayout>
#include <QGuiApplication>
#include <QShortcut>
#include <QStackedWidget>

LevelsPage::LevelsPage(Progress &progress, QWidget *parent)
    : Page(parent), m_tabRow(new QHBoxLayout), m_stack(new QStackedWidget), m_summary(new QLabel)
{
    auto *heading = new LineLabel(22, true);
    heading->setText(tr("Levels"));
    m_summary->setFont(gameFont(15));
    // Room for the longest, so that the tabs hold still.
    m_summary->setMinimumWidth(135);
    m_summary->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    m_tabRow->setSpacing(0);
    auto *top = new QHBoxLayout;
    top->setSpacing(10);
    top->addWidget(makeBackButton());
    top->addWidget(heading, 1);
    top->addLayout(m_tabRow);
    top->addWidget(m_summary);
    auto *column = new QVBoxLayout(this);
    column->setContentsMargins(10, 6, 10, 8);
    column->addLayout(top);
    column->addWidget(m_stack, 1);

    for (size_t i = 0; const mz_pack *pack = mz_pack_at(Levels::packs(), i); i++)
        addTab(pack->name, Levels::translated(pack->title), new PackTab(*pack, progress));
    auto *mine = new MyMazesTab(progress);
    connect(mine, &MyMazesTab::drawRequested, this, &LevelsPage::drawRequested);
    addTab("myMazes", tr("My mazes"), mine);

    const auto stepBy = [this](int step) {
        return [this, step] {
            showTab((m_stack->currentIndex() + step + m_stack->count()) % m_stack->count());
            setFocus(Qt::TabFocusReason);
        };
    };
    const TabKeys keys = TabKeys::on(QGuiApplication::platformName());
    (new QShortcut(QKeySequence(), this, stepBy(1)))->setKeys(keys.next);
    (new QShortcut(QKeySequence(), this, stepBy(-1)))->setKeys(keys.previous);
    setFocusProxy(tab(0));
}

void LevelsPage::addTab(const char *id, const QString &name, LevelTab *tab)
{
    const int index = m_stack->addWidget(tab);
    auto *button = new GameButton(name);
    button->setObjectName(id);
    button->setCheckable(true);
    m_tabRow->addWidget(button);
    if (!m_tabButtons.isEmpty())
        setTabOrder(m_tabButtons.constLast(), button);
    m_tabButtons.append(button);
    connect(button, &GameButton::clicked, this, [this, index] { showTab(index); });
    connect(tab, &LevelTab::levelChosen, this, [this](const QString &path) {
        select(path);
        emit levelChosen(path);
    });
    connect(tab, &LevelTab::editChosen, this, [this](const QString &path) {
        select(path);
        emit editChosen(path);
    });
}

LevelTab *LevelsPage::tab(int index) const
{
    return qobject_cast<LevelTab *>(m_stack->widget(index));
}

void LevelsPage::showTab(int index)
{
    tab(index)->refresh();
    m_stack->setCurrentIndex(index);
    for (int i = 0; i < m_tabButtons.size(); i++)
        m_tabButtons.at(i)->setChecked(i == index);
    m_summary->setText(tab(index)->summary());
    setFocusProxy(tab(index));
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
