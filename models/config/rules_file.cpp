#include "models/config/rules_file.h"

#include "models/base/atomic_write.h"
#include "models/base/lists.h"
#include "models/base/problem.h"
#include "models/base/tr.h"

#include <QDir>
#include <QFile>
#include <QFileInfo>
#include <QTextStream>

#include <array>
#include <utility>

namespace benchlens {
namespace {

constexpr qint64 maxMegabytes = 1;

[[noreturn]] void refuse(const QString& file, const QString& message) {
    throw Error(Problem{.file = file.toStdString(), .message = message});
}

constexpr std::array rulesFileNames{rulesFileName, "benchlens.yml"};

/// The rules files of the nearest folder that has any.
QStringList findUpward(const QString& start) {
    const QFileInfo info(start);
    QDir folder(QDir::cleanPath(info.isDir() ? info.absoluteFilePath() : info.absolutePath()));
    QStringList found;
    do {
        for (const char* name : rulesFileNames)
            if (QFileInfo(folder, name).isFile())
                found += folder.filePath(name);
    } while (found.isEmpty() && !folder.isRoot() && folder.cdUp());
    return found;
}

bool saysTheSame(const QString& file, const Rules& rules) {
    try {
        return rulesText(readRules(file)) == rulesText(rules);
    } catch (const Error&) {
        return false;
    }
}

} // namespace

std::string readRulesText(const QString& file) {
    if (!QFileInfo::exists(file))
        return {};
    if (QFileInfo(file).isDir())
        refuse(file, Tr::tr("This is a folder, not a rules file."));
    QFile input(file);
    if (!input.open(QIODevice::ReadOnly))
        refuse(file, Tr::tr("The rules cannot be read: %1.").arg(input.errorString()));
    const QByteArray bytes = input.read((maxMegabytes << 20) + 1);
    if (bytes.size() > maxMegabytes << 20)
        refuse(file, Tr::tr("The rules are larger than the limit of %1 MiB.").arg(maxMegabytes));

    const QString text = QTextStream(bytes).readAll().replace("\r\n", "\n").replace('\r', '\n');
    if (const qsizetype damaged = text.indexOf(QChar::ReplacementCharacter); damaged >= 0)
        throw Error(Problem{file.toStdString(), static_cast<std::uint32_t>(text.left(damaged).count('\n') + 1),
                            Tr::tr("The rules are not UTF-8 or UTF-16 text. Save the file as UTF-8.")});
    return text.toStdString();
}

Rules readRules(const QString& file) {
    if (!QFileInfo::exists(file))
        refuse(file, Tr::tr("There is no such rules file."));
    return parseRules(readRulesText(file), file);
}

bool hasRulesFileName(const QString& path) {
    return holds(rulesFileNames, QFileInfo(path).fileName());
}

QStringList findRulesFiles(const RulesSearch& search) {
    if (!search.explicitFile.isEmpty())
        return {search.explicitFile};
    // A wildcard for the history may take in the candidate too.
    QStringList starts = search.baseline;
    for (const QString& path : search.candidate)
        starts.removeIf([&](const QString& start) { return QFileInfo(start) == QFileInfo(path); });
    starts += QDir::currentPath();
    starts += search.candidate;

    QStringList files;
    for (const QString& start : std::as_const(starts))
        if (!start.isEmpty() && start != u"-")
            addAllOnce(files, findUpward(start));
    return files;
}

Rules findRules(const RulesSearch& search) {
    const QStringList files = findRulesFiles(search);
    if (files.isEmpty())
        return {};
    Rules rules = readRules(files.front());
    for (const QString& other : files.mid(1)) {
        if (saysTheSame(other, rules))
            continue;
        if (QFileInfo(other).path() == QFileInfo(rules.file).path())
            refuse(rules.file, Tr::tr("%1 in the same folder holds other rules. Keep one of the two files.")
                                   .arg(QFileInfo(other).fileName()));
        rules.unusedFiles += other;
    }
    return rules;
}

void writeRules(const Rules& rules, const QString& file) {
    Rules placed = rules;
    placed.file = file;
    const std::string text = rulesText(placed, readRulesText(file));
    // Rules that would not open again must not replace ones that do.
    parseRules(text, file);
    writeAtomically(file, text);
}

} // namespace benchlens
