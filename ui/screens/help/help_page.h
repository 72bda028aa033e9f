#pragma once

#include "screens/help/help_card.h"
#include "widgets/page.h"

class QStackedWidget;

// How to play: four tabs of illustrated cards, with the keys as they are bound.
class HelpPage : public Page
{
    Q_OBJECT

public:
    explicit HelpPage(QWidget *parent = nullptr);

    QString title() const override { return tr("How to play"); }
    void applyPreferences() override;

private:
    using Cards = QList<std::pair<HelpCard::Picture, QString>>;

    static Cards basicCards();
    static Cards mechanicCards();
    static Cards catCards();
    static Cards moreCards();
    void showTab(int index);

    QList<GameButton *> m_tabs;
    QStackedWidget *m_stack;
};
