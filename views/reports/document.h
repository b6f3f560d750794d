#pragma once

#include "models/analysis/verdict.h"
#include "models/run/metric.h"

#include <QString>
#include <QStringList>

#include <string>
#include <variant>
#include <vector>

// What a report says, apart from how it is written: see render.h. Every text here is plain, and may come from a file;
// each renderer escapes it.

namespace benchlens {

enum class Tone : std::uint8_t { Plain, Bad, Warning, Good, Muted };
Tone toneOf(Verdict verdict);

struct Cell {
    QString text;
    /// What a sortable table orders it by; its text if there is none.
    double number = noValue;
    Tone tone = Tone::Plain;
    /// Numbers in different units have no order, so sorting keeps each unit together.
    Symbol unit;

    Cell() = default;
    Cell(QString text, double number = noValue, Tone tone = Tone::Plain)
        : text(std::move(text)), number(number), tone(tone) {}
};

Cell valueCell(double value, Symbol unit);
Cell changeCell(double change, Tone tone = Tone::Plain);
Cell countCell(std::size_t count);
/// Its sign and its word.
Cell verdictCell(Verdict verdict);

struct Column {
    QString title;
    /// Aligned to the right.
    bool numeric = false;
};

struct Table {
    std::vector<Column> columns;
    /// Most important first, since a renderer short of room keeps the first. Each has a cell for every column.
    std::vector<std::vector<Cell>> rows;
    /// How many more rows there are. The renderers say so.
    std::size_t omitted = 0;

    /// Removes the columns in which no row has any text.
    void dropEmptyColumns();
};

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

    /// Passes over an empty block.
    void add(Block block);
};

/// "7 more rows are left out.", as every renderer says it.
QString omittedText(std::size_t rows);

} // namespace benchlens
