#include "screens/play/play_hud.h"

#include "screens/play/countdown.h"
#include "screens/play/inventory_bar.h"
#include "widgets/game_button.h"
#include "widgets/labels.h"
#include "widgets/notice.h"

#include <QBoxLayout>
#include <QGridLayout>

PlayHud PlayHud::build(QWidget *page, QWidget *back, QAction *pause, QWidget *board, QWidget *cover,
                       QWidget *banner, const QList<QAction *> &actions)
{
    const PlayHud hud{
        new LineLabel(20, true), new LineLabel(14, false), new LineLabel(14, false), new QLabel,
        new Countdown,           new Notice(page),         new InventoryBar,         new QWidget};
    setGameFont(hud.moves, 15);
    hud.tip->setObjectName("tip");
    hud.tip->setAlignment(Qt::AlignCenter);

    auto *names = new QVBoxLayout;
    names->setSpacing(0);
    names->addWidget(hud.name);
    names->addWidget(hud.note);
    auto *top = new QHBoxLayout;
    top->setSpacing(10);
    top->addWidget(back);
    top->addLayout(names, 1);
    top->addWidget(hud.inventory);
    top->addWidget(hud.moves);
    top->addWidget(hud.countdown);
    top->addWidget(new GameButton(pause, page));

    auto *middle = new QGridLayout;
    middle->addWidget(board, 0, 0);
    middle->addWidget(cover, 0, 0);

    auto *bottom = new QHBoxLayout;
    bottom->setSpacing(0);
    bottom->addStretch();
    for (QAction *action : actions) {
        auto *button = new GameButton(action, hud.controls);
        button->setObjectName(action->objectName());
        bottom->addWidget(button);
    }
    bottom->addStretch();

    auto *controls = new QVBoxLayout(hud.controls);
    controls->setContentsMargins({});
    controls->setSpacing(3);
    controls->addWidget(hud.tip);
    controls->addLayout(bottom);
    QSizePolicy policy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    policy.setRetainSizeWhenHidden(true);
    hud.controls->setSizePolicy(policy);
    auto *foot = new QGridLayout;
    foot->addWidget(hud.controls, 0, 0, Qt::AlignBottom);
    foot->addWidget(banner, 0, 0);

    auto *column = new QVBoxLayout(page);
    column->setContentsMargins(10, 6, 10, 6);
    column->setSpacing(3);
    column->addLayout(top);
    column->addWidget(hud.notice);
    column->addLayout(middle, 1);
    column->addLayout(foot);
    return hud;
}
