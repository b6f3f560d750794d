#include "models/session/workspace.h"

#include "models/base/problem.h"
#include "models/formats/input/gather.h"

#include <QDir>
#include <QFileInfo>

#include <algorithm>

namespace benchlens {
namespace {

QString meantPath(const QString& name, const QString& chosen) {
    const QFileInfo info(chosen);
    if (info.fileName() == name)
        return chosen;
    if (info.isDir())
        return QDir(chosen).exists(name) ? QDir(chosen).filePath(name) : chosen;
    return info.dir().dirName() == name ? info.path() : chosen;
}

bool isAbout(const RowNote& note, KeySpan keys) {
    return std::is_permutation(keys.begin(), keys.end(), note.keys.begin(), note.keys.end());
}

} // namespace

Request Workspace::request() const {
    Request copy = *this;
    copy.selectsWithinCandidate = true;
    if (!QFileInfo::exists(rulesFile))
        copy.rulesFile.clear();
    return copy;
}

QString Workspace::noteOn(KeySpan keys) const {
    const auto found =
        std::find_if(notes.begin(), notes.end(), [&](const RowNote& note) { return isAbout(note, keys); });
    return found == notes.end() ? QString() : found->text;
}

void Workspace::setNote(KeySpan keys, const QString& text) {
    std::erase_if(notes, [&](const RowNote& note) { return isAbout(note, keys); });
    if (!text.trimmed().isEmpty())
        notes.push_back({{keys.begin(), keys.end()}, text.trimmed()});
}

QStringList missingPaths(const Inputs& inputs) {
    QStringList missing;
    for (const Input& input : inputs.all())
        for (const QString& path : input.paths)
            if (!QFileInfo::exists(path) && fileAround(path.toStdString()).empty())
                missing << path;
    return missing;
}

void relocate(Inputs& inputs, const QString& missing, const QString& chosen) {
    const QString found = meantPath(QFileInfo(missing).fileName(), chosen);
    const QDir from = QFileInfo(missing).dir();
    const QDir to = QFileInfo(found).dir();
    for (Input* input : inputs.editable()) {
        for (QString& path : input->paths) {
            const QString moved = QDir::cleanPath(to.filePath(from.relativeFilePath(path)));
            if (path == missing)
                path = found;
            else if (!QFileInfo::exists(path) && QFileInfo::exists(moved))
                path = moved;
        }
    }
}

} // namespace benchlens
