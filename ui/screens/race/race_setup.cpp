#include "screens/race/race_setup.h"

#include "screens/race/race_pictures.h"
#include "storage/race_options.h"
#include "widgets/labels.h"
#include "widgets/picture_button.h"

#include <QBoxLayout>
#include <QButtonGroup>

RaceSetup::RaceSetup(QWidget *parent) : Page(parent), m_options(loadRaceOptions())
{
    auto *heading = new LineLabel(28, true);
    heading->setText(tr("Two players"));
    heading->setAlignment(Qt::AlignCenter);
    auto *top = new QHBoxLayout;
    top->addWidget(makeBackButton());
    top->addWidget(heading, 1);

    auto *column = new QVBoxLayout(this);
    column->addLayout(top);
    column->addLayout(makeChoices(tr("Race against"), &mz_race_options::opponent, RacePictures::opponent,
                                  {{MZ_FRIEND, "friend", tr("A friend")},
                                   {MZ_SLEEPY_MOUSE, "sleepy", tr("Sleepy mouse")},
                                   {MZ_CLEVER_MOUSE, "clever", tr("Clever mouse")},
                                   {MZ_CHAMPION_MOUSE, "champion", tr("Champion mouse")}}),
                      1);
    auto *middle = new QHBoxLayout;
    middle->setSpacing(20);
    middle->addLayout(
        makeChoices(tr("Size"), &mz_race_options::size, RacePictures::size,
                    {{0, "small", tr("Small")}, {1, "medium", tr("Medium")}, {2, "large", tr("Large")}}),
        3);
    middle->addLayout(makeChoices(tr("Rounds"), &mz_race_options::rounds, RacePictures::rounds,
                                  {{3, "bestOf3", tr("Best of three")}, {5, "bestOf5", tr("Best of five")}}),
                      2);
    column->addLayout(middle, 1);
    column->addLayout(makeChoices(tr("Head start"), &mz_race_options::head_start, RacePictures::headStart,
                                  {{-2, "bigFor1", tr("Player %1: big").arg(1)},
                                   {-1, "smallFor1", tr("Player %1: small").arg(1)},
                                   {0, "even", tr("No head start")},
                                   {1, "smallFor2", tr("Player %1: small").arg(2)},
                                   {2, "bigFor2", tr("Player %1: big").arg(2)}}),
                      1);

    auto *start = new GameButton(tr("Race!"), GameButton::Look::Primary);
    start->setObjectName("start");
    connect(start, &GameButton::clicked, this, &RaceSetup::startRequested);
    top->addWidget(start);
    setFocusProxy(start);
}

QLayout *RaceSetup::makeChoices(const QString &heading, int mz_race_options::*option,
                                void (*paint)(QPainter &, const QRectF &, int), const QList<Choice> &choices)
{
    auto *label = new LineLabel(15, true);
    label->setText(heading);
    auto *row = new QHBoxLayout;
    auto *group = new QButtonGroup(this);
    for (const Choice &choice : choices) {
        auto *button = new PictureButton(
            choice.text, [paint, value = choice.value](QPainter &painter, const QRectF &area) {
                paint(painter, area, value);
            });
        button->setObjectName(choice.id);
        button->setAccessibleDescription(heading);
        button->setCheckable(true);
        button->setChecked(choice.value == m_options.*option);
        connect(button, &GameButton::clicked, this, [this, option, value = choice.value] {
            m_options.*option = value;
            saveRaceOptions(m_options);
        });
        group->addButton(button);
        row->addWidget(button);
    }
    auto *column = new QVBoxLayout;
    column->setSpacing(0);
    column->addWidget(label);
    column->addLayout(row, 1);
    return column;
}
