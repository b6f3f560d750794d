#pragma once

#include <QString>
#include <QStringList>

#include "models/presentation/tables/table.h"
#include <string>
#include <variant>
#include <vector>

// What a report says, apart from how it is written: see render.h. Every text here is plain, and may come from a file;
// each renderer escapes it.

namespace benchlens {

struct Heading {
    /// From 1.
    int level = 1;
    QString text;
};

struct Paragraph {
    QString text;
    bool strong = false;
    Tone tone = Tone::Plain;
};

struct List {
    QStringList items;
    std::size_t omitted = 0;
};

struct Chart {
    /// Tells its file from the report's other charts': "changes".
    QString name;
    QString title;
    /// One `<svg>` element, already escaped: see svg.h.
    std::string svg;
};

/// What stands between these two is closed until the reader opens it. In a terminal the title is a heading.
struct FoldStart {
    QString title;
};
struct FoldEnd {};

using Block = std::variant<Heading, Paragraph, List, Table, Chart, FoldStart, FoldEnd>;
/// A paragraph, list, table or chart with nothing in it.
bool isEmpty(const Block& block);

struct Document {
    /// The title of an HTML page. Not shown in the text.
    QString title;
    std::vector<Block> blocks;

    /// Skips an empty block. A table's note follows it.
    void add(Block block);
    /// Gives the first heading the user's title, if there is one, and puts the summary's lines below it.
    void introduce(const QString& heading, const QString& summary);
};

} // namespace benchlens
