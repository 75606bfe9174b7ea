#include "model/base/table.h"

namespace model {

Table::Cell figureCell(std::optional<std::uint64_t> figure, QString (*format)(std::uint64_t), bool isEstimate) {
    return {markEstimate(isEstimate && figure, orUnavailable(figure, format)),
            figure ? std::optional(static_cast<double>(*figure)) : std::nullopt};
}

Table::Cell shareCell(std::optional<std::uint64_t> part, std::uint64_t whole) {
    const double share = static_cast<double>(part.value_or(0)) / std::max(1.0, static_cast<double>(whole));
    return part ? Table::Cell{formatPercent(share), share} : Table::Cell();
}

} // namespace model
