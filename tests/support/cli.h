#pragma once

#include "app/cli/command.h"

#include <nlohmann/json.hpp>

#include <sstream>

namespace benchlens::testing {

struct CliResult {
    int exitCode = 0;
    QString out;
    QString err;

    nlohmann::json json() const { return nlohmann::json::parse(out.toStdString()); }
};

/// Runs benchlens-cli as a function, in an environment that holds only what is given.
inline CliResult cli(const QStringList& arguments, const QProcessEnvironment& environment = {}, int terminalWidth = 0) {
    std::ostringstream out;
    std::ostringstream err;
    Console console{out, err, environment, terminalWidth};
    const int exitCode = runCli(arguments, console);
    return {exitCode, QString::fromStdString(out.str()), QString::fromStdString(err.str())};
}

} // namespace benchlens::testing
