// A table of text and figures. The window, the terminal and the reports all show the same tables.
#pragma once

#include "model/base/text.h"

#include <vector>

namespace model {

struct Table {
    enum class Kind { Name, Text, Figure, Share };

    struct Column {
        QString title;
        Kind kind = Kind::Figure;
    };

    struct Cell {
        QString text;
        /// The number that the cell sorts by, and that CSV output contains. Empty for text and for an unknown figure.
        std::optional<double> value{};
    };

    struct Row {
        std::vector<Cell> cells;
        // The slot or key pattern that the row describes, which the maps highlight.
        std::optional<wire::Slot> slot{};
        QByteArray pattern{};
        /// What the row describes, in a table that mixes shards, tags and slots. Never translated.
        QString kind{};
    };

    /// For scripts: never translated.
    QString name;
    QString title;
    std::vector<Column> columns;
    std::vector<Row> rows{};
    /// The text to show when there are no rows.
    QString ifEmpty{};
};

Table::Cell figureCell(std::optional<std::uint64_t> figure, QString (*format)(std::uint64_t), bool isEstimate = false);
Table::Cell shareCell(std::optional<std::uint64_t> part, std::uint64_t whole);

} // namespace model
