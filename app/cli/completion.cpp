#include "app/cli/commands.h"
#include "app/cli/help.h"
#include "models/base/text.h"
#include "models/base/tr.h"

namespace benchlens {
namespace {

QStringList namesOf(const Flag& flag) {
    QStringList names{toQString(flag.name)};
    if (!flag.alias.empty())
        names += toQString(flag.alias);
    return names;
}

QString choicesOf(const Flag& flag) {
    return joined(flag.choices).remove(u',');
}

// Where it offers nothing, bash falls back on file names.
constexpr const char* bashScript = R"(_benchlens_cli() {
    local current=${COMP_WORDS[COMP_CWORD]} previous=${COMP_WORDS[COMP_CWORD-1]} words= listed=
    [[ $current == = ]] && current=
    [[ $previous == = ]] && previous=${COMP_WORDS[COMP_CWORD-2]}
    if ((COMP_CWORD == 1)); then
        words='%1 --help --version'
    else
        case ${COMP_WORDS[1]} in
%2        esac
    fi
    [[ $current == *,* ]] && listed=${current%,*},
    COMPREPLY=($(compgen -P "$listed" -W "$words" -- "${current##*,}"))
}
complete -o default -F _benchlens_cli benchlens-cli
)";

QString bashCompletion(const std::vector<Command>& commands) {
    QStringList commandNames;
    QString cases;
    for (const Command& command : commands) {
        commandNames += toQString(command.name);
        cases += QString("        %1)\n            case $previous in\n").arg(commandNames.last());
        QStringList flagNames;
        for (const Flag& flag : flagsOf(command)) {
            flagNames += namesOf(flag);
            if (!flag.choices.empty())
                cases += QString("            %1) words='%2' ;;\n").arg(namesOf(flag).join(u'|'), choicesOf(flag));
            else if (flag.takes == Takes::Text)
                cases += QString("            %1) compopt +o default ;;\n").arg(namesOf(flag).join(u'|'));
        }
        cases += QString("            *) [[ $current == -* ]] && words='%1' || words='%2' ;;\n            esac ;;\n")
                     .arg(flagNames.join(u' '), command.literalForms ? command.forms.join(u' ') : QString());
    }
    return QString(bashScript).arg(commandNames.join(u' '), cases);
}

constexpr const char* zshScript = R"(#compdef benchlens-cli

_benchlens-cli() {
    if ((CURRENT == 2)); then
        local -a subcommands=(
%1        )
        _describe command subcommands
        return
    fi
    shift words
    ((CURRENT--))
    case $words[1] in
%2    esac
}

if [[ $funcstack[1] == _benchlens-cli ]]; then
    _benchlens-cli "$@"
else
    compdef _benchlens-cli benchlens-cli
fi
)";

/// Within single quotes, and within one field of a completion's description.
QString zshField(QString text) {
    return text.replace(u'\\', "\\\\")
        .replace(u'[', "\\[")
        .replace(u']', "\\]")
        .replace(u':', "\\:")
        .replace(u'\'', "'\\''");
}

QString zshValue(const Flag& flag) {
    if (flag.takes == Takes::Nothing)
        return {};
    QString action = flag.takes == Takes::Text ? " " : "_files";
    if (!flag.choices.empty())
        action = QString(flag.commaList ? "_sequence compadd - %1" : "(%1)").arg(choicesOf(flag));
    return u':' + zshField(toQString(flag.valueName)) + u':' + action;
}

QString zshCompletion(const std::vector<Command>& commands) {
    QString summaries;
    QString cases;
    for (const Command& command : commands) {
        summaries += QString("            '%1:%2'\n").arg(toQString(command.name), zshField(command.summary));
        cases += QString("    %1)\n        _arguments \\\n").arg(toQString(command.name));
        for (const Flag& flag : flagsOf(command))
            for (const QString& name : namesOf(flag))
                cases += QString("            '*%1[%2]%3' \\\n")
                             .arg(name.startsWith("--") && flag.takes != Takes::Nothing ? name + u'=' : name,
                                  zshField(flag.help), zshValue(flag));
        cases +=
            QString("            '%1' ;;\n")
                .arg(command.literalForms ? ":value:(" + command.forms.join(u' ') + u')' : QString("*:path:_files"));
    }
    return QString(zshScript).arg(summaries, cases);
}

int runCompletion(const Arguments& arguments, Console& console) {
    const QString shell = arguments.paths().value(0);
    if (shell != u"bash" && shell != u"zsh")
        throw UsageError(Tr::tr("Name the shell: bash or zsh."));
    console.write((shell == u"bash" ? bashCompletion : zshCompletion)(allCommands()).toStdString());
    return exitDone;
}

} // namespace

Command completionCommand() {
    return {.name = "completion",
            .summary = Tr::tr("Print the completion script for a shell"),
            .forms = {"bash", "zsh"},
            .examples = {{"completion bash >> ~/.bash_completion",
                          Tr::tr("Complete commands and flags where no package has set that up.")}},
            .run = runCompletion,
            .mostPaths = 1,
            .literalForms = true};
}

} // namespace benchlens
