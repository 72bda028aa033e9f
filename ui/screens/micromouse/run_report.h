#pragma once

#include "frontend/micromouse.h"

#include <QElapsedTimer>
#include <QWidget>

class QLabel;
class QPlainTextEdit;

// How a programmed mouse is doing: a message, its statistics and its log. All of it is plain text.
class RunReport : public QWidget
{
    Q_OBJECT

public:
    explicit RunReport(QWidget *parent = nullptr);

    void setMessage(const QString &message);
    // Takes the simulator's new lines of log.
    void follow(mz_simulator *simulator);
    void clearLog();

private:
    QLabel *m_message, *m_score;
    QList<QLabel *> m_stats; // by mz_stat
    QPlainTextEdit *m_log;
    QElapsedTimer m_sinceLogged;
};
