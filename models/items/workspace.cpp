#include "models/items/workspace.h"

#include "models/base/problem.h"
#include "models/base/tr.h"

#include <QDir>
#include <QFileInfo>
#include <QStringDecoder>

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

Input Input::piped(const QByteArray& bytes) {
    if (bytes.isEmpty())
        throw Error(Problem{Tr::tr("standard input").toStdString(), 0, Tr::tr("The file is empty")});
    QStringDecoder decoder(QStringConverter::encodingForData(bytes).value_or(QStringConverter::Utf8),
                           QStringConverter::Flag::Stateless);
    const QString text = decoder(bytes);
    if (decoder.hasError() || text.isEmpty() || text.contains(QChar::Null))
        return {.bytes = bytes};
    return {.text = text};
}

QString Input::label() const {
    if (paths.isEmpty())
        return empty() ? QString() : Tr::tr("Pasted text");
    const QString first = QFileInfo(paths.front()).fileName();
    return paths.size() == 1 ? first : Tr::tr("%1 and %2 more").arg(first, QString::number(paths.size() - 1));
}

std::vector<Input*> Inputs::editable() {
    std::vector<Input*> inputs{&baseline};
    for (Input& candidate : candidates)
        inputs.push_back(&candidate);
    inputs.push_back(&collection);
    std::erase_if(inputs, [](const Input* input) { return input->empty(); });
    return inputs;
}

std::vector<Input> Inputs::all() const {
    Inputs copy = *this;
    std::vector<Input> inputs;
    for (Input* input : copy.editable())
        inputs.push_back(std::move(*input));
    return inputs;
}

QString Inputs::label() const {
    QStringList labels;
    for (const Input& input : all())
        labels << input.label();
    if (labels.size() < 2)
        return labels.value(0);
    const QString first = labels.takeFirst();
    return QStringLiteral("%1 → %2").arg(first, labels.join(QStringLiteral(", ")));
}

void Workspace::pairByAllKeys() {
    baselineWhere = candidateWhere = Filter();
    ignoredKeys.clear();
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
            if (!QFileInfo::exists(path))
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
