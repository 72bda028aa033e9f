#pragma once

#include "storage/key_map.h"

#include <QWidget>

class QLabel;
class QPushButton;

// A button for each control: press it, and then the key that you want.
class KeyForm : public QWidget
{
    Q_OBJECT

public:
    explicit KeyForm(const KeyMap &keys, QWidget *parent = nullptr);
    const KeyMap &keys() const { return m_keys; }

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    void take(Control control, const QKeyEvent &event);
    void refresh(const QString &message = {});

    KeyMap m_keys;
    QList<QPushButton *> m_buttons;
    QLabel *m_message;
};
