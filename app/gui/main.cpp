#include "app/gui/appearance.h"
#include "app/gui/command_line.h"
#include "app/gui/main_window.h"
#include "app/gui/screenshot.h"
#include "models/base/atomic_write.h"
#include "models/base/tr.h"

#include <QApplication>
#include <QFile>

#include <cstdio>

using namespace benchlens;

namespace {

constexpr int exitCannotBeDone = 2;

/// Whether Qt would abort for want of a screen.
bool lacksDisplay() {
#if defined(Q_OS_UNIX) && !defined(Q_OS_DARWIN)
    return qEnvironmentVariableIsEmpty("DISPLAY") && qEnvironmentVariableIsEmpty("WAYLAND_DISPLAY") &&
           qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM");
#else
    return false;
#endif
}

/// Without a display, Qt remarks on what its stand-in for one lacks.
void dropWarnings(QtMsgType type, const QMessageLogContext&, const QString& message) {
    if (type != QtWarningMsg)
        std::fprintf(stderr, "%s\n", qUtf8Printable(message));
}

/// Standard input can be read only once, so it is kept in memory.
Input inputOf(const QStringList& paths) {
    QFile input;
    if (paths == QStringList{"-"} && input.open(stdin, QIODevice::ReadOnly))
        return Input::piped(input.readAll());
    return {.paths = paths};
}

int run(bool hasDisplay) {
    Settings remembered(Settings::userFile());
    applyLanguage(remembered.language());
    const Launch launch = parseLaunch(QApplication::arguments());
    if (!launch.answer.isEmpty())
        return std::fputs(qUtf8Printable(launch.answer), stdout) < 0 ? exitCannotBeDone : 0;
    const bool isScreenshot = !launch.screenshot.isEmpty();
    if (!hasDisplay && !isScreenshot)
        throw Error(Tr::tr("There is no display to open a window on. Use benchlens-cli, or --screenshot."));

    // A screenshot neither depends on the user's layout nor changes it.
    Settings blank;
    Settings& settings = isScreenshot ? blank : remembered;
    setUpAppearance();
    applyTheme(launch.theme.value_or(settings.theme()));
    MainWindow window(settings);
    if (launch.size.isValid())
        window.resize(launch.size);
    if (launch.example)
        window.openExample(launch.view);
    else
        window.open(inputOf(launch.paths), launch.view);
    window.setAttribute(Qt::WA_DontShowOnScreen, isScreenshot);
    window.show();
    if (!isScreenshot)
        return QApplication::exec();

    waitUntilSettled();
    saveScreenshot(window, launch.screenshot);
    if (!window.errorText().isEmpty())
        throw Error(window.errorText());
    return 0;
}

} // namespace

int main(int argc, char** argv) {
    surviveFileSizeLimit();

    const bool hasDisplay = !lacksDisplay();
    if (!hasDisplay) {
        qputenv("QT_QPA_PLATFORM", "offscreen");
        qInstallMessageHandler(dropWarnings);
    }
    const QApplication application(argc, argv);
    try {
        return run(hasDisplay);
    } catch (const Error& error) {
        std::fprintf(stderr, "benchlens: %s\n", qUtf8Printable(error.text()));
        return exitCannotBeDone;
    }
}
