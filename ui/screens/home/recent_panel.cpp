#include "screens/home/recent_panel.h"

#include "storage/recent_files.h"
#include "widgets/game_button.h"
#include "widgets/labels.h"

#include <QBoxLayout>
#include <QDir>
#include <QTextDocument>

namespace
{
constexpr int Shown = 4;
}

RecentPanel::RecentPanel(QWidget *parent) : QWidget(parent)
{
    auto *heading = new QLabel;
    setGameFont(heading, 14);
    heading->setText(tr("Recent mazes"));
    heading->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    auto *row = new QHBoxLayout(this);
    row->setContentsMargins(6, 0, 0, 0);
    row->setSpacing(4);
    row->addWidget(heading);
    for (int i = 0; i < Shown; i++) {
        auto *button = new GameButton({}, GameButton::Look::Small, this);
        button->setObjectName(QStringLiteral("recent%1").arg(i + 1));
        button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        connect(button, &GameButton::clicked, this, [this, i] { emit chosen(m_paths.value(i)); });
        row->addWidget(button, 1);
        m_buttons.append(button);
    }
}

void RecentPanel::refresh()
{
    m_paths = RecentFiles::list().mid(0, Shown);
    for (int i = 0; i < Shown; i++) {
        GameButton *button = m_buttons.at(i);
        const QString path = m_paths.value(i), name = oneLine(QFileInfo(path).completeBaseName());
        button->setVisible(i < m_paths.size());
        button->setText(name);
        button->setShortcut({}); // an & in a name is only an &
        button->setAccessibleName(tr("Play the recent maze %1").arg(name));
        button->setToolTip(Qt::convertFromPlainText(oneLine(QDir::toNativeSeparators(path))));
    }
    setVisible(!m_paths.isEmpty());
}
