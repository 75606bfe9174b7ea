#include "files/key_list.h"

#include "files/figure_text.h"
#include "files/file_kind.h"
#include "files/row_reader.h"
#include "files/size_text.h"
#include "wire/number.h"
#include "wire/quoting.h"
#include "wire/text.h"

namespace files {
namespace {

using model::Result;

struct Layout {
    char separator = ',';
    /// Empty if the file has no header.
    Cells header{};
    qsizetype linesAbove = 0;
    std::size_t columns = 1;
    std::size_t keyColumn = 0;
    std::optional<std::size_t> sizeColumn{};
    std::uint64_t unit = 1;
    std::optional<std::size_t> typeColumn{};
    std::optional<std::size_t> databaseColumn{};
};

std::optional<Layout> findHeader(const QByteArrayList& firstLines, bool isTable) {
    std::optional<Layout> best;
    for (qsizetype index = 0; index < std::min(firstLines.size(), maxLinesAboveHeader + 1); ++index) {
        for (const char separator : separators) {
            const Cells titles = cellsOf(firstLines[index], separator);
            const auto key = findColumn(titles, {uR"(^((redis[ _]?)?keys?([ _-]?name)?|ключи?|имя ключа|键名?)$)"_s,
                                                 uR"(^(name|имя|名称)$)"_s});
            // Among the keys there may be one that is called key or name.
            const bool startsList = isTable && (index == 0 || firstLines[index - 1].trimmed().isEmpty());
            const auto isFigure = [](const std::string& cell) { return static_cast<bool>(parseSize(cell, 1)); };
            if (!key || (titles.size() == 1 && !startsList) || std::ranges::any_of(titles, isFigure)) {
                continue;
            }
            const auto size = findColumn(titles, {u"bytes|байт|字节"_s, uR"(mem(?!ber)|память|内存)"_s,
                                                  u"^(?!.*(elem|item|member|count|length))(?=.*(size|размер|大小))"_s});
            Layout layout{
                separator,
                titles,
                index + 1,
                std::max<std::size_t>(titles.size(), static_cast<std::size_t>(firstLines[index].count(separator)) + 1),
                *key,
                size,
                size ? unitIn(QString::fromStdString(titles[*size])) : 1,
                findColumn(titles, {uR"(^((key|data|redis)[ _-]?)?type$|^тип$|^类型$)"_s}),
                findColumn(titles, {uR"(^(db|database)$)"_s})};
            // A title such as "Keys" may stand above the real header.
            if (size) {
                return layout;
            }
            if (!best || titles.size() > best->header.size()) {
                best = layout;
            }
        }
    }
    return best;
}

/// Detects rows of a key and a size, with no header.
std::optional<Layout> findPairs(const QByteArrayList& firstLines) {
    for (const char separator : separators) {
        std::size_t pairs = 0;
        std::size_t others = 0;
        for (const QByteArray& line : firstLines.mid(0, 200)) {
            const Cells cells = cellsOf(line, separator);
            if (cells.size() == 2 && parseSize(cells[1], 1)) {
                ++pairs;
            } else if (!cells.empty()) {
                ++others;
            }
        }
        if (pairs > others) {
            return Layout{separator, {}, 0, 2, 0, 1};
        }
    }
    return std::nullopt;
}

/// The name that TYPE gives, for what other tools write. That of a module's type stays as it is.
std::string typeOf(std::string_view cell) {
    std::string name = wire::toLower(cell);
    std::erase_if(name, [](char character) { return character == ' ' || character == '_' || character == '-'; });
    name = name == "sortedset" ? "zset" : name;
    constexpr std::size_t maxTypeBytes = 40;
    return std::ranges::count(model::typeNames, name) > 0 ? name : std::string(cell.substr(0, maxTypeBytes));
}

Result<> readTable(LineReader& lines, const Layout& layout, const KeySink& onKey) {
    std::uint64_t sum = 0;
    return readRows(lines, layout.separator, layout.linesAbove, layout.columns, [&](Row row) -> Result<bool> {
        if (std::ranges::equal(row, layout.header)) {
            return true;
        }
        const std::string_view key = cellAt(row, layout.keyColumn);
        if (layout.sizeColumn >= row.size()) {
            return model::fail(Tr::tr("the size is missing. Write n/a for one that is unknown."));
        }
        const std::string_view size = cellAt(row, layout.sizeColumn);
        const bool hasSize = !isUnknownFigure(size);
        const std::uint64_t bytes = hasSize ? TRY(parseSize(size, layout.unit)) : 0;
        if (sum > 0 && bytes == sum && (key.empty() || isTotalName(QString::fromUtf8(QByteArrayView(key))))) {
            return true;
        }
        if (key.empty()) {
            return model::fail(Tr::tr("the key is missing."));
        }
        sum += bytes;
        const std::string type = typeOf(cellAt(row, layout.typeColumn));
        return onKey({.name = key,
                      .bytes = hasSize ? std::optional(bytes) : std::nullopt,
                      .type = type,
                      .database = wire::parseNumber<std::uint32_t>(cellAt(row, layout.databaseColumn)).value_or(0)});
    });
}

/// redis-cli numbers and quotes what it prints on a terminal, and people paste its prompts too.
Result<> readPlain(LineReader& lines, const KeySink& onKey) {
    while (const auto line = lines.next()) {
        const QByteArrayView trimmed = QByteArrayView(*line).trimmed();
        std::string_view key(trimmed.data(), static_cast<std::size_t>(trimmed.size()));
        if (key.empty() || isPrompt(trimmed)) {
            continue;
        }
        if (const std::size_t digits = key.find_first_not_of("0123456789");
            digits > 0 && digits < key.size() && key.substr(digits).starts_with(") \"")) {
            key.remove_prefix(digits + 2);
        }
        // redis-cli --csv puts them all on one line.
        const auto quoted =
            key.starts_with('"') && key.ends_with('"')
                ? wire::splitWords(QByteArrayView(key).toByteArray().replace("\",\"", "\" \"").toStdString())
                : wire::Failure();
        const auto take = [&onKey](std::string_view each) { return onKey({each}); };
        if (!(quoted ? std::ranges::all_of(*quoted, take) : take(key))) {
            return {};
        }
    }
    return lines.outcome();
}

} // namespace

Result<> readKeyList(LineReader& lines, bool isTable, const KeySink& onKey) {
    if (const auto layout = findHeader(lines.firstLines(), isTable)) {
        return readTable(lines, *layout, onKey);
    }
    const auto pairs = findPairs(lines.firstLines());
    if (pairs && !isTable && pairs->separator != '\t') {
        lines.next();
        return lines.failure(
            Tr::tr("what follows “%1” could be a size or part of the key. For sizes, add the header key%1bytes. "
                   "Otherwise put each key in double quotes.")
                .arg(QLatin1Char(pairs->separator)));
    }
    const bool hasRows =
        std::ranges::any_of(lines.firstLines(), [](const QByteArray& line) { return cellsOf(line, ',').size() > 1; }) ||
        std::ranges::any_of(lines.firstLines(),
                            [](const QByteArray& line) { return line.contains('\t') || line.contains(';'); });
    const bool hasOnlySizes =
        findColumn(cellsOf(lines.firstLines().front(), ','), {u"^(bytes|size|memory)$"_s}).has_value();
    if (isTable && !pairs && (hasRows || hasOnlySizes)) {
        lines.next();
        return lines.failure(Tr::tr("no column is called key. Add a header such as key,bytes."));
    }
    if (!pairs && !isTable && looksLikeProse(lines.firstLines())) {
        lines.next();
        return lines.failure(Tr::tr("this reads like a log or a report, and not like one key a line. If they are keys, "
                                    "put each in double quotes."));
    }
    return pairs || isTable ? readTable(lines, pairs.value_or(Layout()), onKey) : readPlain(lines, onKey);
}

} // namespace files
