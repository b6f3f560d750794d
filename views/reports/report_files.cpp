#include "views/reports/report_files.h"

#include "models/base/atomic_write.h"
#include "models/base/problem.h"
#include "models/base/tr.h"
#include "models/config/rules_file.h"
#include "models/formats/loader.h"

#include <QDirIterator>
#include <QFile>
#include <QFileInfo>
#include <QRegularExpression>

#include <algorithm>

namespace benchlens {
namespace {

bool hasContents(const QString& path) {
    const QFileInfo file(path);
    return file.isFile() && file.size() > 0 && !isStream(path);
}

/// The start and the end of the file.
QString excerptOf(const QString& path) {
    constexpr qint64 bytes = 1 << 16;
    QFile file(path);
    if (!hasContents(path) || !file.open(QIODevice::ReadOnly))
        return {};
    const QByteArray start = file.read(bytes);
    file.seek(std::max(file.pos(), file.size() - bytes));
    return QString::fromUtf8(start + file.read(bytes));
}

bool isChart(const QString& path) {
    static const QRegularExpression svg(R"(\A(<\?xml[^>]*>)?\s*<svg\b)");
    return svg.match(excerptOf(path)).hasMatch();
}

bool folderHolds(const QString& folder, const QString& canonicalFile) {
    QDirIterator entries(folder, QDir::Files | QDir::Hidden,
                         QDirIterator::Subdirectories | QDirIterator::FollowSymlinks);
    while (entries.hasNext())
        if (entries.nextFileInfo().canonicalFilePath() == canonicalFile)
            return true;
    return false;
}

[[noreturn]] void refuse(const QString& output, const QString& message) {
    throw Error(message.arg(output) + u' ' + Tr::tr("Choose another name for the report."));
}

} // namespace

bool isReport(const QString& path) {
    // People give their own pages such titles too, so a title alone is not enough.
    static const QRegularExpression report(QStringList{
        R"(\A(#+ )?Benchmark check\b(?s:.*)\n- (Baseline|Candidate))",
        R"(\A(#+ )?Benchmark (comparison|results)\n(?s:.*)\n- (Baseline|Run): (?s:.*)\n((#+ |<summary>)?Method\b|Add --full ))",
        R"(\A(# )?History\n\n.*( series over \d+ runs| series stepped)\.)",
        R"(\A<!DOCTYPE html>(?s:.*):root \{ color-scheme: light dark; --page:)",
        R"(\A<\?xml[^>]*>\s*<testsuites name="benchlens")",
        R"re(\A\{\n  "schema": 1,(?s:.*)\n  "(baseline|series)": (?s:.*)\n  "notes": )re",
        R"(\Aname,.*\bbetter,(baseline,candidate|run,commit,date,index,value,level),change,verdict\b)",
        R"(\A.*\bbetter,cases,matched,baseline,candidate,change,verdict\b)",
        // A validation that found nothing.
        R"(\A(#+ Validation\s+\*\*)?No problems; read )",
        R"(\A\{\n  "schema": 1,\n  "problems": \[\],\n  "notes": )",
    }
                                               .join(u'|'));
    return report.match(excerptOf(path)).hasMatch();
}

bool isAmongFiles(const QString& path, const QStringList& paths) {
    const QString file = QFileInfo(path).canonicalFilePath();
    return !file.isEmpty() && std::any_of(paths.begin(), paths.end(), [&](const QString& other) {
        return QFileInfo(other == u"-" ? QStringLiteral("/dev/stdin") : other).canonicalFilePath() == file;
    });
}

bool liesInFolders(const QString& path, const QStringList& paths) {
    const QString file = QFileInfo(path).canonicalFilePath();
    return !file.isEmpty() && std::any_of(paths.begin(), paths.end(), [&](const QString& folder) {
        return QFileInfo(folder).isDir() && folderHolds(folder, file);
    });
}

void requireNotAnInput(const QString& output, const QStringList& inputs) {
    if (hasRulesFileName(output))
        refuse(output, Tr::tr("%1 is the name of a rules file."));
    if (!QFileInfo(output).isFile() || isStream(output))
        return;
    if (isAmongFiles(output, inputs) || isMonitorFile(output))
        refuse(output, Tr::tr("%1 is an input, and would be overwritten."));
    if (hasContents(output) && !isReport(output) && !isChart(output) && liesInFolders(output, inputs))
        refuse(output, Tr::tr("%1 is in an input folder, and would be overwritten."));
}

void requireChartsNotInputs(const QString& markdownFile, const QStringList& inputs) {
    const QFileInfo report(markdownFile);
    for (const QFileInfo& file : report.dir().entryInfoList({"*.svg"}, QDir::Files | QDir::Hidden)) {
        if (file.fileName().startsWith(report.completeBaseName()))
            requireNotAnInput(file.filePath(), inputs);
    }
}

} // namespace benchlens
