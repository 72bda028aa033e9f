#pragma once

#include "export/worksheet.h"

#include <QObject>

class QCheckBox;
class QComboBox;
class QDoubleSpinBox;
class QFormLayout;
class QLineEdit;
class QSpinBox;

// The worksheet dialog's choices of how pages are laid out and inked, as rows of two forms.
class LayoutForm : public QObject
{
    Q_OBJECT

public:
    // It belongs to the first form. Here and in save(), the settings are in the dialog's group.
    LayoutForm(QFormLayout *pages, QFormLayout *style, const QSettings &settings);

    // It has no sources.
    Worksheet worksheet() const;
    // Invalid while what is typed is no size.
    QPageSize paper() const;
    void setPerPage(int mazes);
    void save(QSettings &settings) const;

signals:
    void changed();
    void kindChosen(bool book);

private:
    void addPageRows(const QSettings &settings);
    void addStyleRows(QFormLayout *style, const QSettings &settings);
    QString paperName() const;
    void setPaper(const QString &name);
    void takeUsualLayout();
    void refresh();

    QFormLayout *m_form;
    QComboBox *m_kind, *m_paper, *m_orientation, *m_perPage;
    QLineEdit *m_title, *m_author, *m_otherPaper;
    QSpinBox *m_answersPerPage = nullptr;
    QDoubleSpinBox *m_lineWidth;
    QCheckBox *m_answers = nullptr, *m_nameLine = nullptr, *m_ids = nullptr, *m_frames = nullptr,
              *m_colour = nullptr;
};
