#pragma once

#include "export/worksheet.h"
#include "widgets/job.h"

#include <QDialog>
#include <QTimer>

class LayoutForm;
class MazesForm;
class QLabel;
class QSpinBox;

// The choices for worksheets or a book beside a live preview, with Print and Save as PDF.
class WorksheetDialog : public QDialog
{
    Q_OBJECT

public:
    explicit WorksheetDialog(QWidget *parent);

    void done(int result) override;

protected:
    void resizeEvent(QResizeEvent *event) override;

private:
    QWidget *makeTabs();
    QLayout *makePreview();
    QWidget *makeButtons();
    Worksheet worksheet();
    QString problemWith(const Worksheet &sheet) const;
    std::optional<Pages> pagesToPrint();
    void saveChoices() const;
    void schedulePreview();
    void startPreview();
    void showPreview(const QImage &page, const QString &problem);
    void showWarnings(const Worksheet::Verdict &verdict);

    // They keep their mazes, so they last until other mazes are chosen.
    std::optional<QList<EntrySource>> m_sources;
    bool m_mazesAreNew = true;
    QTimer m_previewDelay;
    BackgroundJob m_previewJob;
    MazesForm *m_mazes = nullptr;
    LayoutForm *m_layout = nullptr;
    QSpinBox *m_page = nullptr;
    QLabel *m_preview, *m_busy, *m_saved, *m_warnings;
};
