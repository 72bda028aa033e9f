#pragma once

#include "export/export.h"
#include "widgets/form_dialog.h"

class ColourButton;
class QComboBox;
class QLineEdit;

// Asks how one maze should be exported. It shows only the rows that apply to the chosen style.
class ExportDialog : public FormDialog
{
    Q_OBJECT

public:
    ExportDialog(QWidget *parent, const maze_map &maze);

    // Stays open for as long as the choices cannot be drawn.
    bool askForChoices();
    QString suffix() const;
    ExportOptions options() const;

private:
    void showRowsThatApply();

    const maze_map &m_maze;
    QComboBox *m_format, *m_style;
    QLineEdit *m_title;
    QCheckBox *m_solution;
    QLineEdit *m_width, *m_lineWidth;
    QWidget *m_colours;
    ColourButton *m_wallColour, *m_routeColour, *m_shadeColour, *m_background;
};
