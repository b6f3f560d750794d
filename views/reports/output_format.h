#pragma once

#include <QString>

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

namespace benchlens {

enum class OutputFormat : std::uint8_t { Table, Markdown, Json, Csv, Html, Junit };

/// The formats that every report has.
inline constexpr std::array commonOutputFormats{OutputFormat::Table, OutputFormat::Markdown, OutputFormat::Json,
                                                OutputFormat::Csv, OutputFormat::Html};

/// As `--format` names it.
std::string_view outputFormatId(OutputFormat format);
/// By the extension: .txt, .md, .markdown, .json, .csv, .html, .htm or .xml.
std::optional<OutputFormat> outputFormatOfFile(const QString& path);

} // namespace benchlens
