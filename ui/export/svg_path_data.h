#pragma once

#include <QPointF>
#include <QString>

#include <cmath>

inline QString svgNumber(qreal value)
{
    return QString::number(std::round(value * 1e4) / 1e4, 'g', 10);
}

// Path data in SVG's short form: each place is relative to the one before, with no needless space or zero.
class SvgPathData
{
public:
    explicit SvgPathData(qreal steps) : m_steps(steps) {}

    // The last of the points is where the command ends.
    void add(char command, std::initializer_list<QPointF> points)
    {
        m_text += QLatin1Char(command);
        const QPointF from = m_at;
        for (const QPointF &point : points) {
            m_at = {std::round(point.x() * m_steps), std::round(point.y() * m_steps)};
            addNumber(m_at.x() - from.x());
            addNumber(m_at.y() - from.y());
        }
        if (command == 'm')
            m_start = m_at;
        m_moved = command != 'm' && (m_moved || m_at != m_start);
    }
    // A cutter needs to be told that a line that ends where it began is a loop.
    void closeIfReturned()
    {
        if (m_moved && m_at == m_start)
            m_text += u'z';
    }
    // A line of no length is a dot, with a round pen.
    void addDot(QPointF centre)
    {
        add('m', {centre});
        m_text += u"h0";
    }
    const QString &text() const { return m_text; }

private:
    void addNumber(qreal steps)
    {
        QString digits = svgNumber(std::abs(steps) / m_steps);
        if (digits.startsWith(u"0."))
            digits.remove(0, 1);
        m_text += (steps < 0                  ? QStringLiteral("-")
                   : m_text.back().isLetter() ? QString()
                                              : QStringLiteral(" ")) +
                  digits;
    }

    qreal m_steps;        // to a unit
    QPointF m_at;         // in steps, so that no error adds up
    QPointF m_start;      // of the latest line
    bool m_moved = false; // from there
    QString m_text;
};
