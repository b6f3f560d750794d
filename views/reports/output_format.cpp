#include "views/reports/output_format.h"

#include <QFileInfo>

#include <utility>

namespace benchlens {

std::string_view outputFormatId(OutputFormat format) {
    constexpr std::string_view ids[] = {"table", "markdown", "json", "csv", "html", "junit"};
    return ids[static_cast<std::size_t>(format)];
}

std::optional<OutputFormat> outputFormatOfFile(const QString& path) {
    constexpr std::pair<const char*, OutputFormat> extensions[] = {
        {"txt", OutputFormat::Table}, {"md", OutputFormat::Markdown}, {"markdown", OutputFormat::Markdown},
        {"json", OutputFormat::Json}, {"csv", OutputFormat::Csv},     {"html", OutputFormat::Html},
        {"htm", OutputFormat::Html},  {"xml", OutputFormat::Junit}};
    const QString suffix = QFileInfo(path).suffix().toLower();
    for (const auto& [extension, format] : extensions)
        if (suffix == QLatin1String(extension))
            return format;
    return std::nullopt;
}

} // namespace benchlens
