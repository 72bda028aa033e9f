#include "screens/daily/daily_page.h"

#include "screens/daily/daily_calendar.h"
#include "screens/home/home_pictures.h"
#include "text/daily_words.h"
#include "widgets/heading_row.h"
#include "widgets/labels.h"
#include "widgets/picture_button.h"

#include <QBoxLayout>
#include <QClipboard>
#include <QGridLayout>
#include <QGuiApplication>

DailyPage::DailyPage(const mz_store *store, QWidget *parent)
    : Page(parent), m_store(store), m_calendar(new DailyCalendar(store)),
      m_mazeResult(new LineLabel(15, true)), m_puzzleResult(new LineLabel(15, true)),
      m_streak(new LineLabel(22, true)), m_tip(new QLabel), m_copy(new GameButton(DailyWords::copyButton()))
{
    auto *maze = new PictureButton(DailyWords::mazeName(), HomePictures::daily, GameButton::Look::Primary);
    auto *puzzle =
        new PictureButton(DailyWords::puzzleName(), HomePictures::dailyPuzzle, GameButton::Look::Large);
    maze->setObjectName("dailyMaze");
    puzzle->setObjectName("dailyPuzzle");
    m_copy->setObjectName("copyResult");
    connect(maze, &GameButton::clicked, this, [this] { emit chosen(MZ_FROM_DAILY); });
    connect(puzzle, &GameButton::clicked, this, [this] { emit chosen(MZ_FROM_DAILY_PUZZLE); });
    connect(m_copy, &GameButton::clicked, this, [this] {
        refresh();
        if (!m_copy->isEnabled()) // midnight has passed
            return;
        QGuiApplication::clipboard()->setText(DailyWords::toShare(m_store, QDate::currentDate()));
        m_tip->setText(DailyWords::copied());
    });
    setFocusProxy(maze);
    setGameFont(m_tip, 14, false);
    m_tip->setWordWrap(true);
    m_tip->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    m_tip->setAlignment(Qt::AlignHCenter | Qt::AlignTop);
    for (QLabel *label : {m_mazeResult, m_puzzleResult, m_streak})
        label->setAlignment(Qt::AlignCenter);

    auto *grid = new QGridLayout;
    grid->addWidget(maze, 0, 0);
    grid->addWidget(puzzle, 0, 1);
    grid->addWidget(m_mazeResult, 1, 0);
    grid->addWidget(m_puzzleResult, 1, 1);
    grid->addWidget(m_streak, 3, 0, 1, 2);
    grid->addWidget(m_copy, 4, 0, 1, 2, Qt::AlignCenter);
    grid->addWidget(m_tip, 5, 0, 1, 2);
    grid->addWidget(m_calendar, 0, 2, 6, 1);
    grid->setRowStretch(0, 7);
    grid->setRowStretch(2, 1);
    grid->setRowStretch(5, 2);
    grid->setColumnStretch(0, 1);
    grid->setColumnStretch(1, 1);
    grid->setColumnStretch(2, 2);
    auto *column = new QVBoxLayout(this);
    column->addLayout(headingRow(DailyPage::title(), makeBackButton()));
    column->addLayout(grid, 1);
}

void DailyPage::refresh()
{
    const QDate today = QDate::currentDate();
    const mz_daily_results results = mz_daily_results_of(m_store, today.toJulianDay());
    m_mazeResult->setText(DailyWords::result(results.maze, true));
    m_puzzleResult->setText(DailyWords::result(results.puzzle, false));
    m_streak->setText(DailyWords::streak(mz_daily_streak(m_store, today.toJulianDay())));
    m_copy->setEnabled(results.maze.stars > 0 || results.puzzle.stars > 0);
    m_tip->setText(tr(
        "On the calendar, a cheese is a maze won, and a star is a puzzle. Only mazes count towards the days in a row."));
    m_calendar->showMonth(today);
}

// The day may have changed while the window was in the background.
bool DailyPage::event(QEvent *event)
{
    if (event->type() == QEvent::Show || (event->type() == QEvent::WindowActivate && isVisible()))
        refresh();
    return Page::event(event);
}
