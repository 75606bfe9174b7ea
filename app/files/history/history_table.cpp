#include "files/history/history_table.h"

#include "files/cell_text.h"
#include "files/history/time_text.h"
#include "wire/number.h"

#include <boost/unordered/unordered_flat_map.hpp>

namespace files {
namespace {

using model::Result;

/// Reads the times of a table. Whether 03/04 is in March or in April may be settled only by a later row, so until then
/// such a time is a negative number that stands for both readings.
class TableTimes {
public:
    /// Nothing if the cell is not a time.
    Result<std::optional<std::int64_t>> read(std::string_view cell) {
        if (cell == lastCell_) {
            return last_;
        }
        lastCell_ = cell;
        last_.reset();
        if (const auto time = parseTime(cell)) {
            last_ = TRY(secondsOf(*time));
        }
        return last_;
    }

    Result<> settle(const std::vector<Series*>& list) const {
        if (unsettled_.empty()) {
            return {};
        }
        if (!isDayFirst_) {
            return model::fail(Tr::tr("the date “%1” could have the day or the month first, and no row settles which. "
                                      "Write the dates as 2026-03-31.")
                                   .arg(excerptOfCell(firstUnsettled_)));
        }
        for (Series* series : list) {
            for (model::UsagePoint& reading : series->readings) {
                if (reading.unixSeconds < 0) {
                    const auto& [dayFirst, monthFirst] = unsettled_[static_cast<std::size_t>(-reading.unixSeconds) - 1];
                    reading.unixSeconds = *isDayFirst_ ? dayFirst : monthFirst;
                }
            }
        }
        return {};
    }

private:
    Result<std::int64_t> secondsOf(const ParsedTime& time) {
        if (time.dayFirst == time.monthFirst) {
            return *time.dayFirst;
        }
        if (!isDayFirst_ && time.dayFirst && time.monthFirst) {
            firstUnsettled_ = unsettled_.empty() ? lastCell_ : firstUnsettled_;
            unsettled_.emplace_back(*time.dayFirst, *time.monthFirst);
            return -std::ssize(unsettled_);
        }
        if (!isDayFirst_) {
            isDayFirst_ = time.dayFirst.has_value();
            settledBy_ = lastCell_;
        }
        const auto seconds = *isDayFirst_ ? time.dayFirst : time.monthFirst;
        if (!seconds) {
            return model::fail(Tr::tr("“%1” and “%2” have the day and the month in different orders. Write the dates "
                                      "as 2026-03-31.")
                                   .arg(excerptOfCell(settledBy_), excerptOfCell(lastCell_)));
        }
        return *seconds;
    }

    std::string lastCell_;
    std::optional<std::int64_t> last_;
    std::optional<bool> isDayFirst_;
    std::string settledBy_;
    std::string firstUnsettled_;
    std::deque<std::pair<std::int64_t, std::int64_t>> unsettled_;
};

class HistoryTableReader {
public:
    HistoryTableReader(const TableLayout& layout, SeriesSet& set, QString file)
        : layout_(layout), set_(set), file_(std::move(file)) {
        for (const std::size_t column : layout.figureColumns) {
            ++titleCounts_[layout.titles[column]];
            const SeriesName name = seriesNameOf(QString::fromStdString(layout.titles[column]));
            nodeTitles_ += name.measure != Measure::Other && !name.node.isEmpty() ? 1 : 0;
        }
    }

    Result<bool> addRow(Row row) {
        std::string_view timeCell = cellAt(row, layout_.timeColumn);
        if (layout_.timePartColumn) {
            timeCell = joinedTime_.assign(timeCell).append(1, ' ').append(cellAt(row, layout_.timePartColumn));
        }
        const auto time = TRY(times_.read(timeCell));
        if (!time) {
            return isRemark(row) ? Result<bool>(true)
                                 : model::fail(Tr::tr("“%1” is not a date or a time between 2000 and 2099.")
                                                   .arg(excerptOfCell(timeCell)));
        }
        const std::vector<Column>& columns = *TRY(columnsFor(row));
        std::size_t added = 0;
        for (const Column& column : columns) {
            const std::string_view cell = cellAt(row, column.index);
            if (column.series->name.measure != Measure::Other && !isUnknownFigure(cell)) {
                column.series->readings.push_back({*time, TRY(valueOf(cell, column))});
                ++added;
            }
        }
        TRY(set_.count(added));
        return true;
    }

    Result<> finish() const { return times_.settle(series_); }

private:
    struct Column {
        std::size_t index = 0;
        Series* series = nullptr;
        Unit titleUnit;
        /// INFO writes 1.50G for 1.5 GiB in the fields whose names end in _human.
        bool isFromInfo = false;
    };

    /// A repeated header, a row of totals, or a line of text under the table.
    bool isRemark(Row row) const {
        static const QRegularExpression summary = caseInsensitive(u"^(average|avg|mean|min|max|среднее|平均值?):?$"_s);
        const std::string_view time = cellAt(row, layout_.timeColumn);
        const auto hasFigure = [row](std::size_t column) { return parseFigure(cellAt(row, column)).has_value(); };
        const auto isSummary = [](std::string_view cell) {
            return isTotalName(excerptOfCell(cell)) || excerptOfCell(cell).contains(summary);
        };
        return (!time.empty() && time == layout_.titles[layout_.timeColumn]) || std::ranges::any_of(row, isSummary) ||
               std::ranges::none_of(layout_.figureColumns, hasFigure);
    }

    Result<const std::vector<Column>*> columnsFor(Row row) {
        labelKey_.clear();
        for (const std::size_t column : layout_.labelColumns) {
            labelKey_.append(cellAt(row, column)).push_back('\0');
        }
        if (const auto known = columnsByLabels_.find(labelKey_); known != columnsByLabels_.end()) {
            return &known->second;
        }
        Labels labels;
        for (const std::size_t column : layout_.labelColumns) {
            const QString title = QString::fromStdString(layout_.titles[column]).simplified();
            // A column with a title that is not known may name the node or the measure, as a series' name does.
            labels.emplace_back(isLabelTitle(title) || title == u"job" ? title : u"series"_s,
                                textOf(cellAt(row, column)));
        }
        std::vector<Column> columns;
        std::map<std::string_view, int> uses;
        for (const std::size_t column : layout_.figureColumns) {
            SeriesName name = seriesNameOf(QString::fromStdString(layout_.titles[column]), labels);
            // Grafana gives every node the same title unless its legend names the instance.
            if (titleCounts_[layout_.titles[column]] > 1) {
                name.node += u" #%1"_s.arg(++uses[layout_.titles[column]]);
            } else if (nodeTitles_ > 1 && seriesNameOf(QString::fromStdString(layout_.titles[column])).node.isEmpty()) {
                // Beside columns for the nodes, one that names none is their total, whatever labels its row has.
                name.part += std::exchange(name.node, {});
            }
            if (name.title.isEmpty()) {
                name.title = Tr::tr("column %1").arg(column + 1);
            }
            const Unit unit = name.unit;
            const bool isFromInfo = name.title.endsWith(u"_human");
            columns.push_back({column, series_.emplace_back(TRY(set_.add(std::move(name), file_))), unit, isFromInfo});
        }
        return &(columnsByLabels_[labelKey_] = std::move(columns));
    }

    const std::optional<Unit>& unitOf(const std::string& text) {
        const auto known = units_.find(text);
        return known != units_.end() ? known->second : units_[text] = parseUnit(QString::fromStdString(text));
    }

    Result<double> valueOf(std::string_view cell, const Column& column) {
        Unit unit = column.titleUnit;
        if (const auto whole = wire::parseNumber<std::uint64_t>(cell)) {
            return static_cast<double>(*whole) * unit.factor / unit.perSeconds.value_or(1);
        }
        const auto figure = parseFigure(cell);
        const bool lacksB = figure && column.isFromInfo && figure->unit.size() == 1 && figure->unit != "B";
        const auto own = figure ? unitOf(lacksB ? figure->unit + 'B' : figure->unit) : std::nullopt;
        constexpr double maxFigure = 1e20;
        if (!own || figure->value > maxFigure) {
            return model::fail(Tr::tr("“%1” under “%2” is not a figure such as 1500, 1.5 GiB or 12K ops/s.")
                                   .arg(excerptOfCell(cell), model::excerptOf(column.series->name.title)));
        }
        if (own->isGiven()) {
            unit = {own->kind == Unit::Kind::Plain ? unit.kind : own->kind, own->factor,
                    own->perSeconds ? own->perSeconds : unit.perSeconds};
            column.series->name.unit = unit;
        }
        const bool isInThousands = figure->ambiguousMark != 0 && TRY(separatesThousands(*figure, unit, column, cell));
        return (isInThousands ? figure->valueInThousands() : figure->value) * unit.factor / unit.perSeconds.value_or(1);
    }

    Result<bool> separatesThousands(const Figure& figure, const Unit& unit, const Column& column,
                                    std::string_view cell) const {
        if (layout_.decimalMark != 0) {
            return figure.ambiguousMark != layout_.decimalMark;
        }
        const Measure measure = column.series->name.measure;
        if (unit.factor == 1 && (measure == Measure::Memory || measure == Measure::Keys)) {
            return true;
        }
        // Commas separate cells where the dot is the decimal mark. Even so, "1,234" GiB is too likely to be either.
        if (layout_.separator == ',' && (figure.ambiguousMark == '.' || unit.factor < 1e9)) {
            return figure.ambiguousMark == ',';
        }
        return ambiguousFigure(excerptOfCell(cell));
    }

    const TableLayout& layout_;
    SeriesSet& set_;
    QString file_;
    TableTimes times_;
    std::vector<Series*> series_;
    std::map<std::string_view, int> titleCounts_;
    int nodeTitles_ = 0;
    boost::unordered_flat_map<std::string, std::vector<Column>> columnsByLabels_;
    boost::unordered_flat_map<std::string, std::optional<Unit>> units_;
    // These two are kept only so that each row need not allocate them.
    std::string labelKey_;
    std::string joinedTime_;
};

} // namespace

Result<> readHistoryTable(LineReader& lines, const TableLayout& layout, SeriesSet& set) {
    HistoryTableReader reader(layout, set, lines.name());
    TRY(readRows(lines, layout.separator, layout.linesAbove, layout.titles.size(),
                 [&reader](Row row) { return reader.addRow(row); }));
    if (const auto finished = reader.finish(); !finished) {
        return model::fail(Tr::tr("%1: %2").arg(lines.name(), model::reason(finished.failure())));
    }
    return {};
}

} // namespace files
