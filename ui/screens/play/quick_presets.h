#pragma once

#include "screens/play/quick_options.h"

#include <QDialog>

// The first step of Quick Maze's options: a picture for each ready-made choice.
class QuickPresets : public QDialog
{
    Q_OBJECT

public:
    // What exec() returns, besides Rejected.
    enum { PresetChosen = Accepted, FormWanted, IdWanted };

    explicit QuickPresets(QWidget *parent);

    // After PresetChosen.
    QuickOptions options() const { return m_options; }

protected:
    void keyPressEvent(QKeyEvent *event) override;

private:
    QWidgetList m_presets;
    QuickOptions m_options;
};
