#pragma once

// The presentation builds every table, sentence and chart's data once, for the window and for the reports: words/ has
// the sentences, tables/ the tables and trees, and charts/ the data reduced for drawing. Every text is plain and may
// come from a file, so whatever renders it must escape it. Numbers are written in the locale that the caller gives.

#include "models/analysis/verdict.h"
#include "models/base/numbers.h"
#include "models/run/keys.h"

#include <QLocale>
#include <optional>

namespace benchlens {

/// How a report colours a text.
enum class Tone : std::uint8_t { Plain, Bad, Warning, Good, Muted };
Tone toneOf(Verdict verdict);

struct Cell {
    QString text;
    /// What it sorts by, among the cells of its unit; its text if there is none.
    double number = noValue;
    /// Gives the text its colour.
    std::optional<Verdict> verdict;
    Symbol unit;
    bool quiet = false;
    /// The length of a bar under the text, from 0 to 1.
    double bar = 0;
    /// Its background, from -1 for the worst to 1 for the best.
    double shade = 0;
    QString tip;
    /// Where its text leads: an http or https address, percent-encoded.
    QString url;

    Cell() = default;
    Cell(QString text, double number = noValue, std::optional<Verdict> verdict = {})
        : text(std::move(text)), number(number), verdict(verdict) {}

    Tone tone() const { return verdict ? toneOf(*verdict) : quiet ? Tone::Muted : Tone::Plain; }
};

struct Column {
    QString title;
    /// Aligned to the right.
    bool numeric = false;
    /// The same in every language: the window keeps the user's choice of columns under it.
    QString id;
    /// For the window. A report shows every column.
    bool hiddenByDefault = false;
    QString explanation;
    /// It gives way where names would be cut short.
    bool dispensable = false;
};

/// Where a row leads: to a case, or else to a filter.
struct Link {
    Keys caseKeys;
    Symbol candidate;
    QString filter;
};

struct Table {
    std::vector<Column> columns;
    /// Most important first, since a renderer short of room keeps the first. Each has a cell for every column.
    std::vector<std::vector<Cell>> rows;
    /// How many more rows there are.
    std::size_t omitted = 0;
    /// One for each row, or none.
    std::vector<Link> links;
    QString title;
    /// Stands below it.
    QString note;

    /// Removes the columns in which no row has any text.
    void dropEmptyColumns();
    /// Keeps the first `count` rows, and returns a table of the others.
    Table splitAfter(std::size_t count);
    /// -1 if there is none.
    int columnOf(const QString& id) const;
};

Cell quietCell(QString text);
Cell valueCell(double value, Symbol unit, const QLocale& locale = QLocale::c());
Cell countCell(std::size_t count, const QLocale& locale = QLocale::c());
Cell changeCell(double change, Verdict verdict, const QLocale& locale = QLocale::c());
/// Its sign and its word.
Cell verdictCell(Verdict verdict);

/// Whether `left` comes first. Numbers in different units have no order, so each unit stays together. Cells without a
/// number come last in either direction.
bool sortsBefore(const Cell& left, const Cell& right, Qt::SortOrder direction);

/// "7 more rows are left out."
QString omittedText(std::size_t rows);

} // namespace benchlens
