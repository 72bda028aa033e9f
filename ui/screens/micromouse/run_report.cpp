#include "screens/micromouse/run_report.h"

#include "text/micromouse_words.h"
#include "widgets/labels.h"

#include <QGridLayout>
#include <QPlainTextEdit>

namespace
{
constexpr int reportPixels = 13;
// Laying out a flood of lines in every frame would leave no time for the rest of the window.
constexpr int logIntervalMs = 150;

QLabel *reportLabel(const QString &text, bool bold)
{
    auto *label = new QLabel(text);
    label->setTextFormat(Qt::PlainText);
    setGameFont(label, reportPixels, bold);
    return label;
}
} // namespace

RunReport::RunReport(QWidget *parent)
    : QWidget(parent), m_message(reportLabel({}, true)), m_score(reportLabel({}, false)),
      m_log(new QPlainTextEdit)
{
    const QStringList runs{tr("Total"), tr("Best run"), tr("This run")};
    const QStringList measures{tr("Distance"), tr("Turns"), tr("Effective")};
    auto *table = new QGridLayout;
    table->setVerticalSpacing(0);
    for (int measure = 0; measure < measures.size(); measure++)
        table->addWidget(reportLabel(measures[measure], false), 0, measure + 1, Qt::AlignRight);
    for (int run = 0; run < runs.size(); run++) {
        table->addWidget(reportLabel(runs[run], false), run + 1, 0);
        for (int measure = 0; measure < measures.size(); measure++) {
            QLabel *stat = reportLabel({}, true);
            stat->setObjectName(mz_stat_name(size_t(m_stats.size())));
            table->addWidget(stat, run + 1, measure + 1, Qt::AlignRight);
            m_stats << stat;
        }
    }
    m_score->setToolTip(tr(
        "A lower score is better. “Effective” is the distance, with long straight moves counting for less."));
    table->addWidget(m_score, table->rowCount(), 0, 1, -1);

    m_message->setObjectName("message");
    m_message->setWordWrap(true);
    m_log->setObjectName("log");
    m_log->setAccessibleName(tr("Log"));
    m_log->setPlaceholderText(tr("The log: what the program writes to standard error."));
    m_log->setReadOnly(true);
    m_log->setTabChangesFocus(true);
    m_log->setMaximumBlockCount(2 * MZ_LOG_LINES);
    m_log->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    setGameFont(m_log, reportPixels, false);

    auto *column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addLayout(table);
    column->addWidget(m_message);
    column->addWidget(m_log, 1);
    m_sinceLogged.start();
}

void RunReport::setMessage(const QString &message)
{
    m_message->setText(message);
}

void RunReport::follow(mz_simulator *simulator)
{
    const mz_simulator_status status = mz_simulator_status_of(simulator);
    for (int stat = 0; stat < m_stats.size(); stat++)
        m_stats.at(stat)->setText(MicromouseWords::stat(simulator, mz_stat(stat)));
    m_score->setText(tr("Score (low wins): %1    Crashes: %2")
                         .arg(MicromouseWords::stat(simulator, MZ_SCORE))
                         .arg(status.crashes));
    if (status.ending == MZ_NOT_ENDED && !m_sinceLogged.hasExpired(logIntervalMs))
        return;
    if (const QStringList lines = MicromouseWords::takeLog(simulator); !lines.isEmpty())
        m_log->appendPlainText(lines.join(u'\n'));
    m_sinceLogged.start();
}

void RunReport::clearLog()
{
    m_log->clear();
}
