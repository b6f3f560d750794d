#include "models/session/request.h"

#include "models/base/tr.h"

#include <QFileInfo>
#include <QStringDecoder>

namespace benchlens {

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

void Request::pairByAllKeys() {
    baselineWhere = candidateWhere = Filter();
    variantKey = reference = {};
    ignoredKeys.clear();
}

} // namespace benchlens
