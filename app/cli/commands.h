#pragma once

#include "field.h"
#include "pack.h"

#include <QCommandLineParser>

namespace kekkai {

enum class ExitStatus { Fine = 0, LevelFails = 1, Unusable = 2 };

struct Arguments {
    const QCommandLineParser& options;
    QStringList files;

    /// Refuses a value that is not a number in the range.
    std::optional<double> number(const char* option, Range range, bool whole) const;
};

// Each throws a FileError for arguments or files that cannot be used.
ExitStatus runEditor(const Arguments& arguments);
ExitStatus runGame(const Arguments& arguments);
ExitStatus runSim(const Arguments& arguments);
/// Checks and solves every level, names what is wrong on standard error, and gives whether there is no error.
bool provePack(const QString& file, const Pack& pack);

ExitStatus runCheck(const Arguments& arguments);
ExitStatus runSolve(const Arguments& arguments);
ExitStatus runConvert(const Arguments& arguments);

/// Results, to standard output.
void print(const QByteArray& text);
/// Messages, to standard error.
void warn(const QStringList& messages);
/// Users' text, without the control characters that a terminal would obey.
QString printable(QString text);

} // namespace kekkai
