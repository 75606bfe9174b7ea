#include "files/machine_columns.h"

#include "files/cell_text.h"
#include "files/price_text.h"

namespace files {
namespace {

std::optional<MachineColumns> columnsOfHeader(const Cells& titles) {
    const auto ram = findColumn(
        titles, {uR"(^(?!.*(gpu|price|cost|per|max)).*((?<!\p{L})(ram|озу)(?!\p{L})|mem|памят|内存|記憶體))"_s,
                 uR"(^(size )?\W*[mg]i?b\W*$)"_s});
    const auto isFigure = [](const std::string& cell) { return parseFigure(cell).has_value(); };
    if (!ram || titles.size() < 2 || std::ranges::any_of(titles, isFigure)) {
        return std::nullopt;
    }
    Cells others = titles;
    others[*ram].clear();
    const auto take = [&others](std::initializer_list<QString> patterns) {
        const auto column = findColumn(others, patterns);
        if (column) {
            others[*column].clear();
        }
        return column;
    };
    MachineColumns columns{.titles = titles, .ram = *ram};
    columns.currency = take({u"^(currency|валюта|[货貨][币幣]|[币幣][种種])$"_s});
    columns.network = take(
        {uR"(^(?!.*(price|cost|ebs|disk)).*(network|bandwidth|bps|bit|^net|^link|сеть|канал|бит|网络|網路|带宽|頻寬))"_s});
    columns.requests = take({uR"(request|(?<!\p{L})(ops|[qr]ps|req)(?!\p{L})|запрос|请求|請求)"_s});
    columns.price =
        take({uR"(^(?!.*(traffic|transfer)).*(month|/ ?mo|мес|月))"_s, u"price|cost|цена|стоимость|[价價]|[费費]"_s,
              currencyPattern().pattern(), u"hour|year|annual|on.demand"_s});
    const auto name =
        take({u"api name"_s, u"^name|^имя|^название|^名[称稱]"_s,
              u"name|type|size|machine|instance|model|plan|sku|flavou?r|тип|тариф|машина|[规規]格|[类類]型|型[号號]"_s,
              u"."_s});
    if (!name && *ram == 0) {
        return std::nullopt;
    }
    columns.name = name.value_or(0);
    return columns;
}

/// Rows of a name, RAM and perhaps a price, as they are pasted without their header.
std::optional<MachineColumns> columnsOfRow(const Cells& cells) {
    if (cells.size() < 2 || cells.size() > 3 || !parseFigure(cells[1])) {
        return std::nullopt;
    }
    return MachineColumns{.titles = Cells(3), .price = 2};
}

char decimalMarkIn(const QByteArrayList& lines, const MachineColumns& columns) {
    for (const QByteArray& line : lines.mid(columns.linesAbove)) {
        const Cells cells = cellsOf(line, columns.separator);
        for (const std::size_t column : {columns.ram, columns.price.value_or(columns.ram)}) {
            const auto figure = column < cells.size() ? bareFigure(normalisedTextOf(cells[column])) : std::nullopt;
            if (figure && figure->decimalMark != 0) {
                return figure->decimalMark;
            }
        }
    }
    // Commas separate cells where the dot is the decimal mark.
    return columns.separator == ',' ? '.' : '\0';
}

} // namespace

std::optional<MachineColumns> findMachineColumns(const QByteArrayList& lines) {
    for (const auto find : {columnsOfHeader, columnsOfRow}) {
        for (qsizetype index = 0; index < std::min(lines.size(), maxLinesAboveHeader + 1); ++index) {
            for (const char separator : separators) {
                auto columns = find(cellsOf(lines[index], separator));
                const auto hasRam = [&](const QByteArray& line) {
                    const Cells cells = cellsOf(line, separator);
                    return columns->ram < cells.size() && parseFigure(cells[columns->ram]);
                };
                // A caption such as "Sizes, memory and prices" reads like a header, but the real one comes next.
                const auto isHeader = [separator](const QByteArray& line) {
                    return columnsOfHeader(cellsOf(line, separator)).has_value();
                };
                const auto below =
                    std::span(lines).subspan(static_cast<std::size_t>(index + (find == columnsOfHeader ? 1 : 0)));
                const auto firstRow = columns ? std::ranges::find_if(below, hasRam) : below.end();
                if (firstRow != below.end() && std::none_of(below.begin(), firstRow, isHeader)) {
                    columns->separator = separator;
                    columns->linesAbove = lines.size() - std::ssize(below);
                    columns->decimalMark = decimalMarkIn(lines, *columns);
                    return columns;
                }
            }
        }
    }
    return std::nullopt;
}

} // namespace files
