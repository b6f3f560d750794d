#include "app/cli/commands.h"
#include "app/cli/help.h"
#include "models/base/tr.h"

namespace benchlens {
namespace {

/// One line of roff that prints as it is written.
QString roffLine(QString text) {
    text.replace(u'\\', "\\e").replace(u'-', "\\-").replace(u'\'', "\\(aq");
    return (text.startsWith(u'.') ? "\\&" : "") + text + u'\n';
}

QString roffEntry(const QString& term, const QString& meaning) {
    return ".TP\n\\fB" + roffLine(term).chopped(1) + "\\fR\n" + roffLine(meaning);
}

QString commandSection(const Command& command) {
    const QString name = toQString(command.name);
    QString text = ".SS " + roffLine(name) + roffLine(command.summary + u'.') + ".PP\n";
    for (const QString& form : command.forms)
        text += roffLine(QStringList{programName, name, form}.join(u' ').trimmed()) + ".br\n";
    if (!command.forms.isEmpty())
        text.chop(4);
    for (const QString& paragraph : paragraphsOf(command))
        text += ".PP\n" + roffLine(paragraph);
    for (const Flag& flag : command.flags)
        text += roffEntry(flagSynopsis(flag), flagDescription(flag));
    text += ".PP\n" + roffLine(Tr::tr("Examples:"));
    for (const UsageExample& example : command.examples)
        text += roffEntry(programName + (u' ' + example.arguments), example.purpose);
    return text;
}

int runManual(const Arguments&, Console& console) {
    QString text = QString(".TH BENCHLENS\\-CLI 1 \"\" \"benchlens %1\"\n.nh\n.ad l\n").arg(programVersion());
    text += ".SH NAME\n" + roffLine(programName + (" - " + programSummary()));
    text += ".SH SYNOPSIS\n" + roffLine(programName + QString(" COMMAND [FLAG...] [PATH...]"));
    text += ".SH OPTIONS\n" + roffEntry("-h, --help", Tr::tr("Show the help of the program or of a command.")) +
            roffEntry("--version", Tr::tr("Show the version."));
    text += ".SH COMMANDS\n";
    for (const Command& command : allCommands())
        text += commandSection(command);
    text += ".SH \"EXIT STATUS\"\n" + roffLine(exitCodesText());
    text += ".SH ENVIRONMENT\n" + roffEntry("NO_COLOR", Tr::tr("If it is not empty, tables have no colour."));
    text +=
        ".SH FILES\n" + roffEntry("benchlens.yaml",
                                  Tr::tr("Thresholds, directions, aliases and mappings. It is looked for upward "
                                         "from the baseline, then from the working folder, then from the candidate."));
    text += ".SH \"SEE ALSO\"\n.BR benchlens (1)\n";
    console.write(text.toStdString());
    return exitDone;
}

} // namespace

Command manualCommand() {
    return {.name = "manual",
            .summary = Tr::tr("Print the man page"),
            .forms = {""},
            .examples = {{"manual > benchlens-cli.1", Tr::tr("Save it where no package has installed it.")}},
            .run = runManual,
            .mostPaths = 0};
}

} // namespace benchlens
