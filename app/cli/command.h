// What a command is, and the helpers that commands share.
#pragma once

#include "frontend/lengths.h"
#include "handles/handles.h"

#include <QCommandLineParser>
#include <QCoreApplication>

#include <optional>

class Cli
{
    Q_DECLARE_TR_FUNCTIONS(Cli)
};

enum ExitStatus { Done = 0, NoWayOut = 1, Failed = 2 };

// Thrown to end the program with a message and the status Failed.
struct Failure {
    QString message;
};

// The parsed options of one command. A bad value throws a Failure that names the option.
class Arguments
{
public:
    explicit Arguments(const QCommandLineParser &parser) : m_parser(parser) {}

    bool has(const QString &option) const { return m_parser.isSet(option); }
    QString text(const QString &option) const { return m_parser.value(option); }
    QStringList texts(const QString &option) const { return m_parser.values(option); }
    QString operand(int index) const { return m_parser.positionalArguments().at(index); }
    QStringList operands() const { return m_parser.positionalArguments(); }

    QByteArray choice(const QString &option, const QStringList &names) const;
    std::optional<quint64> number(const QString &option) const;
    std::optional<int> numberWithin(const QString &option, int least, int most) const;
    std::optional<maze_xy> place(const QString &option) const;
    // Empty if the option is not given.
    QString character(const QString &option) const;
    maze_xy size(const QString &option) const;
    // From 0.25, 25% or 25. It is 0 if the option is not given.
    int percentage(const QString &option) const;
    // In points. `usualUnit`, such as MZ_POINT, is that of a bare number. It is 0 if the option is not given.
    double length(const QString &option, double usualUnit) const;

    [[noreturn]] void refuse(const QString &option, const QString &wanted) const;
    // Fails if the option is given with any of the others.
    void refuseTogether(const QString &option, const QStringList &others) const;

private:
    const QCommandLineParser &m_parser;
};

struct Command {
    QString name;
    QString summary;
    QStringList operands; // the last may be FILE..., for one or more, or [FILE...], for any number
    QList<QCommandLineOption> options;
    ExitStatus (*run)(const Arguments &arguments);
    QStringList repeatable{}; // options that may be given again and again
};

Command solveCommand();
Command replayCommand();
Command mouseCommand();
Command infoCommand();
Command generateCommand();
Command convertCommand();
Command packCommand();
Command worksheetCommand();

// All the names of one of the core's registries.
QStringList namesOf(const char *(*nameAt)(size_t));

// Throws a Failure that describes the error.
void require(maze_status status, const maze_error &error, const QString &path = {});
