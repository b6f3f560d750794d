#include "models/config/rules_file.h"

#include "models/run/atomic_write.h"
#include "models/run/problem.h"
#include "models/run/tr.h"

#include <QDir>
#include <QFile>
#include <QFileInfo>
#include <QStringDecoder>

namespace benchlens {
namespace {

constexpr qint64 maxMegabytes = 1;

[[noreturn]] void refuse(const QString& file, const QString& message) {
    throw Error(Problem{.file = file.toStdString(), .message = message});
}

/// Empty if there is none.
QString findUpward(const QString& start) {
    const QFileInfo info(start);
    QDir folder(QDir::cleanPath(info.isDir() ? info.absoluteFilePath() : info.absolutePath()));
    do {
        if (QFileInfo(folder, rulesFileName).isFile())
            return folder.filePath(rulesFileName);
    } while (!folder.isRoot() && folder.cdUp());
    return {};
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

    QStringDecoder decoder(QStringConverter::encodingForData(bytes).value_or(QStringConverter::Utf8));
    QString text = decoder(bytes);
    if (decoder.hasError())
        refuse(file, Tr::tr("The rules are not UTF-8 or UTF-16 text. Save the file as UTF-8."));
    return text.replace("\r\n", "\n").replace('\r', '\n').toStdString();
}

Rules readRules(const QString& file) {
    if (!QFileInfo::exists(file))
        refuse(file, Tr::tr("There is no such rules file."));
    return parseRules(readRulesText(file), file);
}

Rules findRules(const QString& explicitFile, const QString& candidatePath) {
    QString file = explicitFile;
    if (file.isEmpty() && !candidatePath.isEmpty() && candidatePath != "-")
        file = findUpward(candidatePath);
    if (file.isEmpty())
        file = findUpward(QDir::currentPath());
    return file.isEmpty() ? Rules() : readRules(file);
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
