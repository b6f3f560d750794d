#include "app/gui/command_line.h"

#include "models/base/problem.h"
#include "models/base/tr.h"

#include <QCommandLineParser>
#include <QDir>
#include <QFileInfo>

namespace benchlens {
namespace {

QString viewNames() {
    QStringList names;
    for (const View view : allViews)
        names << viewId(view);
    return names.join(QStringLiteral(", "));
}

QString helpText() {
    return Tr::tr(R"(Usage: benchlens [OPTION...] [PATH...]

See what really changed between benchmark runs. One path opens a run, a folder of runs or a workspace;
two are compared; more are a history if they show a sequence, and otherwise alternatives.
benchlens-cli does the same without a window.

Options:
  --example              Open the built-in example.
  --view NAME            Start on one of: %1.
  --size WIDTHxHEIGHT    The size of the window, such as 1400x900.
  --theme NAME           light, dark or system, for this start only.
  --screenshot OUT.png   Draw the window once it has loaded, then exit. Needs no display.
  --version              Print the version.
  -h, --help             Print this text.

Examples:
  benchlens main.json pr.json
  benchlens nightly/
  benchlens --screenshot models.png --view models main.json pr.json
)")
        .arg(viewNames());
}

QSize parseSize(const QString& text) {
    constexpr int smallest = 100;
    constexpr int largest = 10'000;
    const QStringList parts = text.toLower().split('x');
    const QSize size(parts.value(0).toInt(), parts.value(1).toInt());
    if (parts.size() != 2 || size != size.expandedTo({smallest, smallest}).boundedTo({largest, largest}))
        throw Error(Tr::tr("“%1” is not a valid size. Give a width and a height from %2 to %3, such as 1400x900.")
                        .arg(text, QString::number(smallest), QString::number(largest)));
    return size;
}

} // namespace

Launch parseLaunch(const QStringList& arguments) {
    QCommandLineParser parser;
    parser.addOptions(
        {QCommandLineOption(QStringList{"h", "help"}), QCommandLineOption("version"), QCommandLineOption("example")});
    for (const char* name : {"view", "size", "theme", "screenshot"})
        parser.addOption(QCommandLineOption(QString::fromLatin1(name), {}, QStringLiteral("value")));
    if (!parser.parse(arguments))
        throw Error(Tr::tr("%1 See benchlens --help.").arg(parser.errorText()));
    if (parser.isSet("help"))
        return {.answer = helpText()};
    if (parser.isSet("version"))
        return {.answer = QStringLiteral("benchlens " BENCHLENS_VERSION "\n")};

    Launch launch{.example = parser.isSet("example"),
                  .view = viewFromId(parser.value("view")),
                  .theme = themeFromId(parser.value("theme")),
                  .size = parser.isSet("size") ? parseSize(parser.value("size")) : QSize(),
                  .screenshot = parser.value("screenshot")};
    for (const QString& path : parser.positionalArguments())
        launch.paths << (path == u"-" ? path : QDir::cleanPath(QFileInfo(path).absoluteFilePath()));
    if (parser.isSet("view") && !launch.view)
        throw Error(Tr::tr("There is no view “%1”. The views are: %2.").arg(parser.value("view"), viewNames()));
    if (parser.isSet("theme") && !launch.theme)
        throw Error(Tr::tr("There is no theme “%1”. The themes are: light, dark, system.").arg(parser.value("theme")));
    if (launch.example && !launch.paths.isEmpty())
        throw Error(Tr::tr("Give either --example or paths, not both."));
    return launch;
}

} // namespace benchlens
