#include "app/cli/command.h"

#include "app/cli/help.h"
#include "app/cli/output.h"
#include "models/base/atomic_write.h"
#include "models/base/tr.h"
#include "models/presentation/words/problem_text.h"

#include <new>

namespace benchlens {
namespace {

const Command& findCommand(std::span<const Command> commands, const QString& typed) {
    std::vector<std::string> names;
    for (const Command& command : commands) {
        if (toQString(command.name) == typed)
            return command;
        names.push_back(command.name);
    }
    names.insert(names.end(), {"--help", "--version"});
    throw UsageError(withHint(Tr::tr("There is no command \"%1\".").arg(typed), typed, names));
}

bool asksForHelp(const QStringList& words) {
    const QStringList flags = words.mid(0, words.indexOf("--"));
    return flags.contains("--help") || flags.contains("-h");
}

int runCommand(const Command& command, const QStringList& words, Console& console) {
    if (asksForHelp(words)) {
        console.write(commandHelp(command, console.terminalWidth));
        return exitDone;
    }
    const Arguments arguments(words, command.flags, command.abbreviations);
    if (arguments.paths().size() > command.mostPaths)
        throw UsageError(Tr::tr("The argument \"%1\" is one too many.").arg(arguments.paths()[command.mostPaths]));
    return command.run(arguments, console);
}

} // namespace

int runCli(const QStringList& arguments, Console& console) {
    surviveFileSizeLimit();
    const std::vector<Command> commands = allCommands();
    const Command* command = nullptr;
    const auto complain = [&](const QString& message) { console.say(programName + (": " + message)); };
    try {
        const QString first = arguments.value(0);
        const bool help = first == u"help" || first == u"--help" || first == u"-h";
        if (arguments.isEmpty()) {
            console.err << programHelp(commands, console.terminalWidth);
            return exitCannot;
        }
        if (first == u"--version") {
            console.printLine(programName + (u' ' + programVersion()));
            return exitDone;
        }
        if (help && arguments.size() == 1) {
            console.write(programHelp(commands, console.terminalWidth));
            return exitDone;
        }
        command = &findCommand(commands, arguments[help ? 1 : 0]);
        return runCommand(*command, help ? QStringList{"--help"} : arguments.mid(1), console);
    } catch (const UsageError& error) {
        complain(error.text());
        const QString name = command ? programName + (u' ' + toQString(command->name)) : programName;
        console.say(Tr::tr("See \"%1 --help\".").arg(name));
        discardReports(arguments, console);
        return exitCannot;
    } catch (const Error& error) {
        complain(problemOf(error).text());
    } catch (const std::bad_alloc&) {
        complain(Tr::tr("There is not enough memory."));
    } catch (const std::exception& error) {
        // A crash would leave CI with an exit code that means nothing.
        complain(Tr::tr("Internal error: %1").arg(error.what()));
    }
    discardReports(arguments, console);
    return command ? command->errorExit : exitCannot;
}

} // namespace benchlens
