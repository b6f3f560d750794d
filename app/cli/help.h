#pragma once

#include "app/cli/command.h"

namespace benchlens {

inline constexpr const char* programName = "benchlens-cli";
QString programVersion();
/// What the program is for, in a line.
QString programSummary();
QString exitCodesText();

/// The description of a command, as its help and the man page show it.
QStringList paragraphsOf(const Command& command);
/// The command's own flags, and --help.
std::vector<Flag> flagsOf(const Command& command);
/// "-o, --output FILE"
QString flagSynopsis(const Flag& flag);
/// Its help, with the values that it allows.
QString flagDescription(const Flag& flag);

std::string programHelp(std::span<const Command> commands, int terminalWidth);
std::string commandHelp(const Command& command, int terminalWidth);

} // namespace benchlens
