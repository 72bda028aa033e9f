#pragma once

#include "export/worksheet.h"
#include "widgets/job.h"

#include <QDialog>
#include <QTimer>

class QCheckBox;
class QComboBox;
class QFormLayout;
class QLabel;
class QLineEdit;
class QSpinBox;
class RecipeForm;

// Worksheet choices beside a live preview, with Print and Save as PDF.
class WorksheetDialog : public QDialog
{
    Q_OBJECT

public:
    explicit WorksheetDialog(QWidget *parent);

    void done(int result) override;

protected:
    void resizeEvent(QResizeEvent *event) override;

private:
    QFormLayout *makeForm();
    QLayout *makePreview();
    void readChoices();
    std::optional<Pages> pagesToPrint();
    void schedulePreview();
    void startPreview();
    void showPreview(const QImage &page, const QString &problem);
    QPageSize paper() const;

    Worksheet m_sheet;
    quint64 m_seed = 0;
    QTimer m_previewDelay;
    BackgroundJob m_previewJob;
    RecipeForm *m_recipe = nullptr;
    QSpinBox *m_count = nullptr, *m_page = nullptr;
    QComboBox *m_perPage, *m_difficulty, *m_paper;
    QLineEdit *m_title;
    QCheckBox *m_nameLine, *m_answers;
    QLabel *m_preview, *m_busy;
};
