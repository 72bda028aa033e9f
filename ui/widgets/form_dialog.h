#pragma once

#include <QDialog>

class QCheckBox;
class QFormLayout;
class QSpinBox;

// A dialog of labelled rows, with OK and Cancel.
class FormDialog : public QDialog
{
    Q_OBJECT

public:
    FormDialog(QWidget *parent, const QString &title);

    QFormLayout *form() const { return m_form; }
    // Shows it, and returns whether it was accepted.
    bool ask();

private:
    QFormLayout *m_form;
};

QSpinBox *numberBox(const char *id, int least, int most, int value);
QCheckBox *checkRow(QFormLayout *form, const char *id, const QString &text, bool checked);
