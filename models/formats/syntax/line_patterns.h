#pragma once

#include "models/config/mapping.h"
#include "models/formats/syntax/record_sink.h"

#include <QRegularExpression>

namespace benchlens {

/// Finds the records of a log by a mapping's `lines`, `details` and `headings`. Safe on several threads at once.
class LinePatterns {
public:
    explicit LinePatterns(const Mapping& mapping);

    /// The text as patterns see it: without colours, carriage returns, white space at the ends of lines, and lines past
    /// the limit.
    static QString plainText(std::string_view text);
    bool startsRecordIn(const QString& plain) const;
    /// Sends each record as an object of the named groups. Groups named `field` and `value` make one field together.
    void read(std::string_view text, const RecordSink& sink) const;

private:
    enum class Use : std::uint8_t { Heading, Record, Detail };
    struct Pattern {
        Use use;
        QRegularExpression expression;
        QStringList groups;
    };
    struct Capture {
        std::string name;
        std::string text;
        std::uint32_t line = 0;
    };
    using Captures = std::vector<Capture>;

    void addCaptures(const Pattern& pattern, const QRegularExpressionMatch& match, std::uint32_t line,
                     Captures& captures) const;

    void reportCut(const QString& plain, const RecordSink& sink) const;

    std::vector<Pattern> m_patterns;
    std::vector<QRegularExpression> m_cutOff;
    QString m_thousands;
    QRegularExpression m_groupedNumber;
};

} // namespace benchlens
