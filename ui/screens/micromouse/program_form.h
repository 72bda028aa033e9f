#pragma once

#include <QWidget>

class QLineEdit;

// The command that drives the mouse, and the folder that it runs in. Both are remembered.
class ProgramForm : public QWidget
{
    Q_OBJECT

public:
    explicit ProgramForm(QWidget *parent = nullptr);

    // In words, split at spaces outside double quotes.
    QStringList command() const;
    QString folder() const;
    void remember() const;
    // Asks for a folder, copies the starter programs there, and fills in the form to run the first.
    void offerStarters();

signals:
    void returnPressed();
    void startersCopied();

private:
    QString askForFolder(const QString &title);
    static QString copyStarters(const QString &folder);

    QLineEdit *m_command, *m_folder;
};
