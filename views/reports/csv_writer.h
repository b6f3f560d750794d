#pragma once

#include "views/reports/escape.h"
#include "views/reports/text_sink.h"

#include <QByteArray>

#include <cmath>
#include <initializer_list>

namespace benchlens {

/// Writes CSV cell by cell. Text never becomes a formula: see `csvText`.
class CsvWriter {
public:
    explicit CsvWriter(TextSink sink) : m_sink(std::move(sink)) {}

    void text(std::string_view content) { cell(csvText(content)); }
    void texts(std::initializer_list<std::string_view> contents) {
        for (const std::string_view content : contents)
            text(content);
    }
    void numbers(std::initializer_list<double> values) {
        for (const double value : values)
            cell(csvNumber(value));
    }
    /// To the six digits that a float holds.
    void roughNumbers(std::initializer_list<float> values) {
        for (const float value : values)
            cell(std::isfinite(value) ? QByteArray::number(value).toStdString() : std::string());
    }
    void endRow() {
        m_buffer += '\n';
        m_inRow = false;
        if (m_buffer.size() >= textPieceSize)
            finish();
    }
    /// Hands the sink what it has not yet had.
    void finish() {
        m_sink(m_buffer);
        m_buffer.clear();
    }

private:
    void cell(const std::string& content) {
        m_buffer.append(m_inRow ? "," : "").append(content);
        m_inRow = true;
    }

    TextSink m_sink;
    std::string m_buffer;
    bool m_inRow = false;
};

} // namespace benchlens
