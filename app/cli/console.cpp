#include "app/cli/console.h"

#include "models/base/tr.h"
#include "views/reports/escape.h"

#include <algorithm>
#include <cerrno>
#include <system_error>

namespace benchlens {

void Console::write(std::string_view text) {
    errno = 0;
    if (out.write(text.data(), static_cast<std::streamsize>(text.size())).flush())
        return;
    const std::error_code cause(errno != 0 ? errno : EIO, std::generic_category());
    throw Error(Tr::tr("Cannot write to standard output: %1").arg(QString::fromStdString(cause.message())));
}

void Console::printLine(const QString& text) {
    write(printable(text).toStdString() + '\n');
}

void Console::say(const QString& text) {
    err << printable(text).toStdString() + '\n' << std::flush;
}

void Console::sayProblems(std::span<const Problem> problems) {
    const std::size_t shown = std::min<std::size_t>(problems.size(), 10);
    for (const Problem& problem : problems.first(shown))
        say(problem.text());
    if (shown < problems.size())
        say(counted(problems.size() - shown, Tr::tr("There is %1 more; --format json lists all."),
                    Tr::tr("There are %1 more; --format json lists all.")));
}

TerminalStyle Console::terminalStyle() const {
    const bool wanted = environment.value("NO_COLOR").isEmpty() && environment.value("TERM") != u"dumb";
    return {.colour = terminalWidth > 0 && wanted, .width = terminalWidth};
}

} // namespace benchlens
