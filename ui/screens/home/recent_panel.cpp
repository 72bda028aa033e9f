#include "screens/home/recent_panel.h"

#include "storage/recent_files.h"
#include "widgets/game_button.h"
#include "widgets/labels.h"

#include <QDir>
#include <QGridLayout>
#include <QTextDocument>

namespace
{
constexpr int Columns = 2, Shown = 4;
}

RecentPanel::RecentPanel(QWidget *parent) : QWidget(parent)
{
    auto *heading = new LineLabel(14, true);
    heading->setText(tr("Recent mazes"));
    heading->setAlignment(Qt::AlignCenter);
    auto *grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->setSpacing(2);
    grid->addWidget(heading, 0, 0, 1, Columns);
    for (int i = 0; i < Shown; i++) {
        auto *button = new GameButton({}, GameButton::Look::Small, this);
        button->setObjectName(QStringLiteral("recent%1").arg(i + 1));
        button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        connect(button, &GameButton::clicked, this, [this, i] { emit chosen(m_paths.value(i)); });
        m_buttons.append(button);
    }
}

void RecentPanel::refresh()
{
    m_paths = RecentFiles::list().mid(0, Shown);
    auto *grid = static_cast<QGridLayout *>(layout());
    for (int i = 0; i < Shown; i++) {
        GameButton *button = m_buttons.at(i);
        const QString path = m_paths.value(i), name = oneLine(QFileInfo(path).completeBaseName());
        const bool alone = i == m_paths.size() - 1 && i % Columns == 0;
        grid->removeWidget(button);
        grid->addWidget(button, 1 + i / Columns, i % Columns, 1, alone ? Columns : 1);
        button->setVisible(i < m_paths.size());
        button->setText(name);
        button->setShortcut({}); // an & in a name is only an &
        button->setAccessibleName(tr("Play the recent maze %1").arg(name));
        button->setToolTip(Qt::convertFromPlainText(oneLine(QDir::toNativeSeparators(path))));
    }
    setVisible(!m_paths.isEmpty());
}
