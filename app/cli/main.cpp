#include "app/cli/command.h"
#include "models/base/allocator.h"

#include <QCoreApplication>

#include <iostream>

#ifdef Q_OS_UNIX
#include <sys/ioctl.h>
#include <unistd.h>
#endif

namespace {

/// 0 if standard output is no terminal, or one that may not know colours.
int terminalWidth() {
#ifdef Q_OS_UNIX
    if (isatty(STDOUT_FILENO)) {
        winsize size{};
        return ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_col > 0 ? size.ws_col : 120;
    }
#endif
    return 0;
}

} // namespace

int main(int argc, char** argv) {
    benchlens::returnLargeBlocksToSystem();
    const QCoreApplication application(argc, argv);
    benchlens::Console console{std::cout, std::cerr, QProcessEnvironment::systemEnvironment(), terminalWidth()};
    return benchlens::runCli(QCoreApplication::arguments().mid(1), console);
}
