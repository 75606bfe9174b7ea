#include "widgets/charts/forecast_plots.h"

#include "widgets/theme/theme.h"

namespace widgets {
namespace {

constexpr int labelCount = 3;

/// Adds the line at which a node is full. The y axis stops at five times that, so that the crossing stays visible.
Plot withLimit(Plot plot, const model::Scenario& scenario) {
    const double usable = scenario.usableBytes();
    plot.lines.push_back({Tr::tr("full"),
                          QPen(theme().bad, 1.5, Qt::DashLine),
                          true,
                          {{plot.across.min, usable}, {plot.across.max, usable}}});
    plot.up = Plot::Axis::upTo(std::min(plot.highest(), 5 * usable),
                               [](double bytes) { return Tr::tr("%1B").arg(model::formatShort(bytes)); });
    return plot;
}

Plot withVerticalLine(Plot plot, double at) {
    plot.lines.push_back({{}, QPen(theme().muted, 1, Qt::DotLine), false, {{at, 0}, {at, plot.up.max}}});
    return plot;
}

} // namespace

Plot monthPlot(const model::Forecast& forecast) {
    const model::Scenario& scenario = forecast.scenario;
    const int last = static_cast<int>(forecast.unchanged.fullestBytes.size()) - 1;
    Plot plot{{{Tr::tr("unchanged"), QPen(theme().warning, 2, Qt::DashDotLine)},
               {Tr::tr("changed"), QPen(theme().accent, 2)}},
              {0, last * 1.04},
              {},
              Tr::tr("The fullest primary, month by month")};
    for (int month = 0; month <= last; ++month) {
        plot.lines[0].points.emplace_back(month, forecast.unchanged.fullestBytes[static_cast<std::size_t>(month)]);
        plot.lines[1].points.emplace_back(month, forecast.changed.fullestBytes[static_cast<std::size_t>(month)]);
        if (month % (last / labelCount) == 0) {
            plot.across.labels.emplace_back(month, scenario.start.addMonths(month).toString(u"yyyy-MM"));
        }
    }
    return withVerticalLine(withLimit(std::move(plot), scenario), scenario.months);
}

Plot countPlot(const model::Forecast& forecast) {
    const auto& counts = forecast.fullestByCount;
    const QString name =
        forecast.wall && forecast.wall->culprit ? forecast.wall->culprit->label().left(24) : Tr::tr("at best");
    Plot plot{{{name, QPen(theme().accent, 2)}},
              {static_cast<double>(counts.begin()->first), static_cast<double>(counts.rbegin()->first)},
              {},
              Tr::tr("In %1, by number of primaries").arg(model::formatMonth(forecast.scenario.date()))};
    for (const auto& [count, bytes] : counts) {
        if (plot.lines[0].points.size() % (1 + std::ssize(counts) / 11) == 0) {
            plot.across.labels.emplace_back(count, model::formatCount(count));
        }
        plot.lines[0].points.emplace_back(count, bytes);
    }
    return withVerticalLine(withLimit(std::move(plot), forecast.scenario), forecast.scenario.primaries);
}

} // namespace widgets
