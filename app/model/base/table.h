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
        /// What a figure sorts by, and what a spreadsheet gets. Unknown ones have none.
        std::optional<double> value{};
    };

    struct Row {
        std::vector<Cell> cells;
        // What it is about, for the maps to show.
        std::optional<wire::Slot> slot{};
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

} // namespace model
