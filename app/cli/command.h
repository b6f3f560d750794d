#pragma once

#include "app/cli/arguments.h"
#include "app/cli/console.h"

#include <limits>

namespace benchlens {

inline constexpr int exitDone = 0;
/// `check` found a regression or a new failure, or `validate` a problem.
inline constexpr int exitFound = 1;
/// Bad usage, unreadable input, or no case in common.
inline constexpr int exitCannot = 2;

struct UsageExample {
    /// What follows "benchlens-cli ".
    QString arguments;
    QString purpose;
};

/// Help, the man page and shell completion are all made from this.
struct Command {
    std::string name;
    /// One line, without a full stop.
    QString summary;
    /// What may follow the name, a form each: "BASELINE CANDIDATE".
    QStringList forms;
    /// Paragraphs.
    QStringList description;
    std::vector<Flag> flags;
    std::vector<UsageExample> examples;
    /// Returns the exit code, or throws `UsageError` or `Error`.
    int (*run)(const Arguments&, Console&) = nullptr;

    /// Its help ends by naming the formats. Loading them all takes 15 ms, which other calls are spared.
    bool listsFormats = false;

    /// More paths than this are bad usage.
    qsizetype mostPaths = std::numeric_limits<qsizetype>::max();
    /// It takes one of its `forms`, as it stands, in place of paths.
    bool literalForms = false;
    /// The exit code after an `Error`. Bad usage always gives `exitCannot`.
    int errorExit = exitCannot;
    /// Takes any unambiguous start of a flag's name, as a Python script does.
    bool abbreviations = false;
};

/// In the order of the help.
std::vector<Command> allCommands();

/// The whole program. `arguments` leaves out the program's name.
int runCli(const QStringList& arguments, Console& console);

} // namespace benchlens
