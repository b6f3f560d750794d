#pragma once

#include <QStringList>
#include <functional>

namespace benchlens {

/// The labels after `shorten`, which cuts a text to fit. Labels that differ still do: where shortening would make some
/// alike, they lose the words that they share instead, and as a last resort get a number.
QStringList distinctLabels(const QStringList& labels, const std::function<QString(const QString&)>& shorten);

} // namespace benchlens
