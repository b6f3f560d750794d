#pragma once

#include <QCoreApplication>
#include <QString>

#include <cstddef>
#include <string_view>

namespace benchlens {

/// The one translation context of all user-facing text.
struct Tr {
    Q_DECLARE_TR_FUNCTIONS(benchlens::Tr)
};

/// Picks the singular or plural text and puts the count in its %1. Qt's own %n would need a catalogue for English too.
inline QString counted(std::size_t count, const QString& one, const QString& many) {
    return (count == 1 ? one : many).arg(count);
}

inline QString toQString(std::string_view utf8) {
    return QString::fromUtf8(utf8.data(), static_cast<qsizetype>(utf8.size()));
}

} // namespace benchlens
