#include "ui/plan/assumptions_tab.h"

#include "model/forecast/forecast_words.h"
#include "ui/common/binding.h"
#include "ui/common/controls.h"
#include "ui/plan/setting_field.h"

namespace ui {

using model::Setting;

AssumptionsTab::AssumptionsTab(state::ForecastController& forecasts)
    : forecasts_(forecasts), premises_(makeParagraph()) {
    QLabel* problem = makeParagraph({}, Tone::Bad);
    problem->hide();
    auto* grid = new QGridLayout;
    grid->setHorizontalSpacing(10);
    const std::array<std::pair<QString, std::vector<Setting>>, 2> groups{
        {{tr("The load"),
          {Setting::BusiestHour, Setting::Writes, Setting::ReplicaReads, Setting::RequestsPerNode,
           Setting::BytesPerRequest, Setting::Network}},
         {tr("The machines"),
          {Setting::Fork, Setting::Fragmentation, Setting::ReplicaBuffers, Setting::System, Setting::Price,
           Setting::Hosts, Setting::PrimariesToday}}}};
    for (int first = 0; const auto& [title, settings] : groups) {
        grid->addWidget(makeHeading(title), 0, first, 1, 3);
        for (int line = 1; const Setting setting : settings) {
            auto* field = new SettingField(forecasts, setting);
            field->setFixedWidth(fontMetrics().horizontalAdvance(u'0') * 15);
            connect(field, &SettingField::problemChanged, problem,
                    [problem](const QString& text) { setTextOrHide(problem, text); });
            grid->addWidget(makeLabel(model::specOf(setting).title()), line, first);
            grid->addWidget(fields_[setting] = field, line, first + 1);
            grid->addWidget(origins_[setting] = makeLabel({}, Tone::Muted), line++, first + 2);
        }
        grid->setColumnStretch(first + 2, 1);
        first += 3;
    }
    premises_->setObjectName("planMethod");
    auto* contents = new QWidget;
    QVBoxLayout* layout = column(contents, 4, 10);
    layout->addLayout(grid);
    layout->addWidget(problem);
    layout->addWidget(premises_);
    layout->addStretch();
    setWidget(contents);
    setWidgetResizable(true);
    follow(forecasts, &state::ForecastController::forecastChanged, this, &AssumptionsTab::present);
}

void AssumptionsTab::present() {
    const model::Scenario& scenario = forecasts_.scenario();
    for (const auto& [setting, label] : origins_) {
        label->setText(model::describe(scenario.originOf(setting)));
    }
    // The number of primaries is known for a surveyed cluster, and a new cluster has none yet.
    fields_.at(Setting::PrimariesToday)->setEnabled(!scenario.cluster && !scenario.isNew);
    fields_.at(Setting::Price)->setEnabled(scenario.machines.machines.empty());
    premises_->setText(model::premisesOf(scenario).join(u'\n'));
}

} // namespace ui
