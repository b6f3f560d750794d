#include "app/cli/pipelines/files.h"

#include "models/base/atomic_write.h"
#include "models/base/text.h"
#include "models/base/tr.h"
#include "models/formats/input/gather.h"

#include <QDir>
#include <QFileInfo>

#include <algorithm>

namespace benchlens {
namespace {

bool hasWildcard(const QString& text) {
    return text.contains('*') || text.contains('?') || text.contains('[');
}

/// `folder` is empty or ends in a slash.
void expandBelow(const QString& folder, const QStringList& parts, QStringList& found) {
    const QDir directory(folder.isEmpty() ? QStringLiteral(".") : folder);
    const QString& part = parts.front();
    const QStringList rest = parts.mid(1);
    if (part == u"**") {
        expandBelow(folder, rest.isEmpty() ? QStringList{"*"} : rest, found);
        for (const QString& name : directory.entryList(QDir::Dirs | QDir::NoDotAndDotDot | QDir::NoSymLinks))
            expandBelow(folder + name + '/', parts, found);
        return;
    }
    const bool isLiteral = !hasWildcard(part) || QFileInfo::exists(folder + part);
    const QStringList names =
        isLiteral ? QStringList{part}
                  : directory.entryList({part}, QDir::AllEntries | QDir::NoDotAndDotDot | QDir::CaseSensitive);
    for (const QString& name : names) {
        if (!rest.isEmpty())
            expandBelow(folder + name + '/', rest, found);
        else if (QFileInfo::exists(folder + name))
            found << folder + name;
    }
}

} // namespace

Source openSource(const QString& path) {
    Gathered gathered = gatherPath(path, nullptr);
    if (!gathered.problems.empty())
        throw Error(gathered.problems.front());
    if (gathered.sources.size() != 1)
        throw Error(Problem{path.toStdString(), 0, Tr::tr("This should be a single file.")});
    return std::move(gathered.sources.front());
}

void forEachRecordOrThrow(Source& source, const RecordVisitor& visit) {
    RunBuilder faults;
    source.forEachRecord(faults, visit);
    if (const Problem* loss = firstLoss(faults.draft().problems))
        throw Error(*loss);
}

void writeCreatingFolders(const QString& path, std::string_view bytes) {
    const QString folder = QFileInfo(path).path();
    if (!QDir().mkpath(folder))
        throw Error(Problem{path.toStdString(), 0, Tr::tr("The folder %1 cannot be created.").arg(folder)});
    writeAtomically(path, bytes);
}

QStringList expandWildcards(const QString& pattern) {
    if (!hasWildcard(pattern))
        return {pattern};
    QStringList found;
    expandBelow({}, QDir::fromNativeSeparators(pattern).split('/'), found);
    found.removeDuplicates();
    sortNaturally(found);
    return found;
}

void sortNaturally(QStringList& paths) {
    std::sort(paths.begin(), paths.end(), [](const QString& left, const QString& right) {
        return naturalLess(left.toStdString(), right.toStdString());
    });
}

} // namespace benchlens
