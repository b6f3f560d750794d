#include "app/cli/help.h"

#include "models/base/text.h"
#include "models/base/tr.h"
#include "models/formats/format.h"

#include <algorithm>

namespace benchlens {
namespace {

constexpr int termWidth = 28;

QString paragraph(const QString& text, int width, int indent = 0) {
    const QString margin(indent, u' ');
    return margin + wrapped(text, width - indent).join(u'\n' + margin) + u'\n';
}

/// A term on the left and its meaning on the right, or below a long term.
QString definition(const QString& term, const QString& meaning, int width, int indent = termWidth) {
    QString text = paragraph(meaning, width, indent);
    return term.size() + 4 <= indent ? text.replace(2, term.size(), term) : "  " + term + u'\n' + text;
}

QString exampleText(const UsageExample& example, int width) {
    return QString("  %1 %2\n").arg(programName, example.arguments) + paragraph(example.purpose, width, 6);
}

int textWidth(int terminalWidth) {
    return terminalWidth > 0 ? std::clamp(terminalWidth, 60, 110) : 100;
}

} // namespace

QString programVersion() {
    return BENCHLENS_VERSION;
}

QString programSummary() {
    return Tr::tr("See what really changed between benchmark runs");
}

QString exitCodesText() {
    return Tr::tr("0: done. 1: check failed, or validate found a problem. 2: check has no answer, or the job "
                  "could not be done, as with bad usage, unreadable input or no case in common. A command that "
                  "replaces a pipeline's script keeps that script's codes.");
}

QStringList paragraphsOf(const Command& command) {
    QStringList paragraphs = command.description;
    if (command.listsFormats)
        paragraphs << Tr::tr("Formats are recognised by their content: %1.").arg(supportedFormats());
    return paragraphs;
}

std::vector<Flag> flagsOf(const Command& command) {
    std::vector<Flag> flags = command.flags;
    flags.push_back({.name = "--help", .help = Tr::tr("Show this help."), .alias = "-h"});
    return flags;
}

QString flagSynopsis(const Flag& flag) {
    const std::string alias = flag.alias.empty() ? "" : flag.alias + ", ";
    const std::string value = flag.takes == Takes::Nothing ? "" : ' ' + flag.valueName;
    return toQString(alias + flag.name + value + (flag.takes == Takes::Paths && !value.ends_with("...") ? "..." : ""));
}

QString flagDescription(const Flag& flag) {
    QStringList sentences{flag.help};
    if (!flag.choices.empty())
        sentences += Tr::tr("Choices: %1.").arg(joined(flag.choices));
    if (flag.required)
        sentences += Tr::tr("Required.");
    return sentences.join(u' ');
}

std::string programHelp(std::span<const Command> commands, int terminalWidth) {
    const int width = textWidth(terminalWidth);
    QString text = paragraph(programSummary() + u'.', width) + u'\n' + Tr::tr("Usage:") + u'\n';
    text += QString("  %1 COMMAND [FLAG...] [PATH...]\n  %1 COMMAND --help\n  %1 --version\n\n").arg(programName);
    text += Tr::tr("Commands:") + u'\n';
    for (const Command& command : commands)
        text += definition(toQString(command.name), command.summary, width, 22);
    text += u'\n' + Tr::tr("Examples:") + u'\n';
    for (const Command& command : commands.first(std::min<std::size_t>(commands.size(), 3)))
        text += exampleText(command.examples.front(), width);
    text += u'\n' + Tr::tr("Exit codes:") + u'\n' + paragraph(exitCodesText(), width, 2);
    return text.toStdString();
}

std::string commandHelp(const Command& command, int terminalWidth) {
    const int width = textWidth(terminalWidth);
    QString text = paragraph(command.summary + u'.', width) + u'\n' + Tr::tr("Usage:") + u'\n';
    for (const QString& form : command.forms.isEmpty() ? QStringList{""} : command.forms)
        text += "  " + QString("%1 %2 %3").arg(programName, toQString(command.name), form).trimmed() + u'\n';
    for (const QString& part : paragraphsOf(command))
        text += u'\n' + paragraph(part, width);
    text += u'\n' + Tr::tr("Flags:") + u'\n';
    for (const Flag& flag : flagsOf(command))
        text += definition(flagSynopsis(flag), flagDescription(flag), width);
    text += u'\n' + Tr::tr("Examples:") + u'\n';
    for (const UsageExample& example : command.examples)
        text += exampleText(example, width);
    return text.toStdString();
}

} // namespace benchlens
