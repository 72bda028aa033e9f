#pragma once

#include "widgets/page.h"

class QGridLayout;

// How to play: one illustrated page, with the keys as they are bound.
class HelpPage : public Page
{
    Q_OBJECT

public:
    explicit HelpPage(QWidget *parent = nullptr);

    QString title() const override { return tr("How to play"); }
    void applyPreferences() override;

private:
    QGridLayout *m_cards;
};
