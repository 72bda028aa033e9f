#pragma once

#include "frontend/passages.h"

#include <QCoreApplication>
#include <QJsonObject>

#include <optional>

// A JSON maze's keys, in the core's types. Only their form is checked here.
class JsonFields
{
    Q_DECLARE_TR_FUNCTIONS(JsonFields)

public:
    static std::optional<int> wholeNumber(const QJsonValue &value);
    // From [x, y], or {"x": x, "y": y}.
    static std::optional<maze_xy> toPlace(const QJsonValue &value);

    explicit JsonFields(const QJsonObject &object);
    Q_DISABLE_COPY_MOVE(JsonFields)
    ~JsonFields() = default;

    mz_passage_list list{};
    QString problem; // the first

private:
    void check(bool good, const QString &otherwise)
    {
        if (!good && problem.isEmpty())
            problem = otherwise;
    }
    int number(const char *key, int least, int most);
    bool truth(const char *key);
    QByteArray text(const char *key, const char *usual);
    void phrase(const char *key, char (&to)[MZ_TEXT_SIZE]);
    QList<maze_xy> places(const char *key);
    void readLook();
    void readPassages();
    static QString aboutItems(const mz_mechanic &mechanic);
    void readItems(size_t kind, const QJsonValue &entries);
    void readEnds();

    const QJsonObject m_object;
    QByteArray m_grid;
    maze_xy m_start{};
    QList<maze_xy> m_passages, m_outside, m_isolated;
    QList<mz_item_facts> m_items;
    QByteArrayList m_words;
};
