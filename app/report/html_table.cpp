#include "report/html_table.h"

#include "report/page.h"

namespace report {
namespace {

using model::Table;

QString cellOf(const Table::Cell& cell, Table::Kind kind) {
    constexpr qsizetype maxNameLength = 120;
    switch (kind) {
    case Table::Kind::Name:
        return element(u"td"_s, cell.text.size() > maxNameLength ? cell.text.left(maxNameLength) + u'…' : cell.text,
                       cell.text.size() > 24 ? u"class=\"name\""_s : u"class=\"short\""_s);
    case Table::Kind::Text:
        return element(u"td"_s, cell.text);
    case Table::Kind::Share:
        return element(u"td"_s,
                       QString(qRound(std::clamp(cell.value.value_or(0), 0.0, 1.0) * 7), u'▇') + u' ' + cell.text,
                       u"class=\"figure\" style=\"color: #1466cc\""_s);
    case Table::Kind::Figure:
        break;
    }
    return element(u"td"_s, cell.text, u"class=\"figure\" align=\"right\""_s);
}

/// Drops the rows whose every share is under a hundredth, and the columns that have no figure or text in any row.
Table withoutTrivialParts(Table table) {
    constexpr double minShare = 0.01;
    std::erase_if(table.rows, [&table](const Table::Row& row) {
        std::optional<double> largest;
        for (std::size_t column = 0; column < table.columns.size(); ++column) {
            if (table.columns[column].kind == Table::Kind::Share) {
                largest = std::max(largest, row.cells[column].value);
            }
        }
        return table.name != u"nodes" && largest && *largest < minShare;
    });
    for (auto column = std::ssize(table.columns) - 1; column > 0; --column) {
        const auto index = static_cast<std::size_t>(column);
        const auto isBlank = [index](const Table::Row& row) {
            return row.cells[index].text.isEmpty() || row.cells[index].text == Tr::tr("unavailable");
        };
        if (std::ranges::all_of(table.rows, isBlank)) {
            table.columns.erase(table.columns.begin() + column);
            std::ranges::for_each(table.rows,
                                  [column](Table::Row& row) { row.cells.erase(row.cells.begin() + column); });
        }
    }
    return table;
}

} // namespace

QString tableOf(const Table& whole, std::size_t maxRows) {
    const Table table = withoutTrivialParts(whole);
    if (table.rows.empty()) {
        return {};
    }
    QString html = element(u"h2"_s, table.title);
    html += u"<table width=\"100%\" cellspacing=\"0\"><thead><tr>"_s;
    for (const Table::Column& column : table.columns) {
        html += element(u"th"_s, column.title,
                        column.kind == Table::Kind::Figure ? u"align=\"right\""_s : u"align=\"left\""_s);
    }
    html += u"</tr></thead>"_s;
    const std::size_t shown = table.name == u"nodes" ? table.rows.size() : std::min(table.rows.size(), maxRows);
    for (std::size_t row = 0; row < shown; ++row) {
        html += row % 2 == 0 ? u"<tr bgcolor=\"#f1f4f8\">"_s : u"<tr>"_s;
        for (std::size_t column = 0; column < table.columns.size(); ++column) {
            html += cellOf(table.rows[row].cells[column], table.columns[column].kind);
        }
        html += u"</tr>"_s;
    }
    html += u"</table>\n"_s;
    if (shown < whole.rows.size()) {
        html +=
            note(Tr::tr("Only the first %1 rows are shown. A report in CSV has %2.").arg(shown).arg(whole.rows.size()));
    }
    return html;
}

} // namespace report
