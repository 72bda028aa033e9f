#pragma once

#include <QDialog>

#include <functional>

class QCheckBox;
class QComboBox;
class QFormLayout;
class QLineEdit;
class QSpinBox;

// A dialog of labelled rows, with OK and Cancel.
class FormDialog : public QDialog
{
    Q_OBJECT

public:
    FormDialog(QWidget *parent, const QString &title);

    QFormLayout *form() const { return m_form; }
    // Shows it, and returns whether it was accepted. OK calls `check`, if there is one. A problem that it
    // returns is shown, and the dialog stays open with what was typed.
    bool ask(const std::function<QString()> &check = {});
    // After rows have been shown or hidden.
    void fitRows();
    void accept() override;

private:
    QFormLayout *m_form;
    std::function<QString()> m_check;
};

QSpinBox *numberBox(const char *id, int least, int most, int value);
QComboBox *namedBox(const char *id);
// The item with that data, or else the first.
void chooseItem(QComboBox *box, const QVariant &data);
QCheckBox *checkRow(QFormLayout *form, const char *id, const QString &text, bool checked);
// For a title, an author or a note, in UTF-8.
QLineEdit *textRow(QFormLayout *form, const char *id, const QString &label, const char *text);
