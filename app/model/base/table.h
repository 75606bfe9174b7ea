// A survey's figures as tables, which the window, the terminal and the reports all show.
#pragma once

#include "model/base/text.h"
#include "model/survey/survey.h"

namespace model {

struct Table {
    enum class Kind { Name, Text, Figure, Share };

    struct Column {
        QString title;
        Kind kind = Kind::Figure;
    };

    struct Cell {
        QString text;
        /// What a figure sorts by, and what a spreadsheet gets. Unknown ones have none.
        std::optional<double> value{};
    };

    struct Row {
        std::vector<Cell> cells;
        // What it is about, for the maps to show.
        std::optional<Slot> slot{};
        QByteArray pattern{};
        /// In a table of several kinds of thing. Never translated.
        QString kind{};
    };

    /// For scripts: never translated.
    QString name;
    QString title;
    std::vector<Column> columns;
    std::vector<Row> rows{};
    /// What to say in place of no rows.
    QString ifEmpty{};
};

Table::Cell figureCell(std::optional<std::uint64_t> figure, QString (*format)(std::uint64_t), bool isEstimate = false);
Table::Cell shareCell(std::optional<std::uint64_t> part, std::uint64_t whole);

Table nodeTable(const Survey& survey);
Table slotTable(const Survey& survey);
Table tagTable(const Survey& survey);
Table patternTable(const Survey& survey);
Table biggestKeyTable(const Survey& survey);
std::vector<Table> tablesOf(const Survey& survey);

/// The slots with the most keys or bytes, most keys first.
std::vector<KeyGroup> topSlots(const Survey& survey);
/// "1,000,000 keys · ≈ 216 MB · imbalance 2.60".
QString totalsOf(const Survey& survey);

/// How to get traffic by slot, if a live cluster does not report it.
QString trafficAdvice(const Survey& survey);

/// What grew and what shrank between two surveys, by node, tag, pattern and slot, largest change first.
Table growthTable(const Survey& earlier, const Survey& later);

} // namespace model
