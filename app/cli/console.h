#pragma once

#include "models/base/problem.h"
#include "views/reports/render.h"

#include <QProcessEnvironment>

#include <ostream>
#include <span>
#include <string_view>

namespace benchlens {

/// A command's surroundings, so that tests can run it as a function.
struct Console {
    std::ostream& out;
    std::ostream& err;
    QProcessEnvironment environment;
    /// The width of the terminal that `out` goes to; 0 if it is no terminal.
    int terminalWidth = 0;

    /// To standard output as it is. Throws `Error` if that fails.
    void write(std::string_view text);
    /// One line to standard output, with control characters spelt out. Throws `Error` if that fails.
    void printLine(const QString& text);
    /// One line to standard error, with control characters spelt out.
    void say(const QString& text);
    /// The first few to standard error, and how many more there are.
    void sayProblems(std::span<const Problem> problems);

    /// Coloured only on a terminal, and not under NO_COLOR.
    TerminalStyle terminalStyle() const;
};

} // namespace benchlens
