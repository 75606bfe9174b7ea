#include "ui/plan/capacity_view.h"

#include "model/forecast/forecast_tables.h"
#include "model/forecast/forecast_words.h"
#include "report/report.h"
#include "ui/common/binding.h"
#include "ui/common/controls.h"
#include "ui/common/dialogs.h"
#include "ui/common/finding_list.h"
#include "ui/common/table_view.h"
#include "ui/plan/assumptions_tab.h"
#include "ui/plan/family_editor.h"
#include "ui/plan/history_tab.h"
#include "ui/plan/machine_dialog.h"
#include "ui/plan/scenario_menu.h"
#include "ui/plan/scenario_panel.h"
#include "ui/plan/setting_field.h"
#include "widgets/charts/forecast_plots.h"
#include "widgets/slots/layout_strip.h"
#include "widgets/slots/legend.h"

#include <QTabWidget>

namespace ui {

using model::Forecast;
using state::ForecastController;

CapacityView::CapacityView(state::WindowState& state, QWidget* viewSwitch)
    : state_(state), forecasts_(state.forecasts), caption_(new Caption("planCaption")),
      keep_(makeButton(tr("Keep to compare"), "keep")), planMove_(makeButton(tr("Plan the moves"), "planMove")),
      report_(makeButton(tr("Save a report…"), "planReport", "main")), headline_(makeParagraph()),
      explanation_(makeParagraph()), cautions_(makeParagraph({}, Tone::Warning)), tabWidget_(new QTabWidget),
      families_(new FamilyEditor(forecasts_, state.view.plan.family)) {
    addTabs();
    QFrame* details = inPanel(tabWidget_);
    auto* answer = new QWidget;
    QVBoxLayout* layout = column(answer, 0, 8);
    layout->addWidget(makeVerdict());
    layout->addWidget(details, 1);
    layout = column(this, 8, 8);
    layout->addLayout(makeBar(viewSwitch));
    layout->addLayout(row({new ScenarioPanel(forecasts_), answer}, 8), 1);

    connect(&forecasts_, &ForecastController::forecastChanged, this, &CapacityView::present);
    connect(&forecasts_, &ForecastController::saved, this,
            [this](const QString& path) { caption_->setCaption(tr("Saved %1").arg(path)); });
    storeIn(tabWidget_, state.view.plan.tab);
    connect(tabWidget_, &QTabWidget::currentChanged, this, &CapacityView::fillTab);
}

QLayout* CapacityView::makeBar(QWidget* viewSwitch) {
    auto* menu = new ScenarioMenu(state_, this);
    QPushButton* scenario = makeButton(tr("Scenario"), "scenario", "menu");
    scenario->setMenu(menu);
    keep_->setToolTip(tr("Keep this scenario, to compare it with the next ones that you try"));
    connect(menu, &ScenarioMenu::newClusterChosen, this, [this] { tabWidget_->setCurrentWidget(families_); });
    connect(keep_, &QPushButton::clicked, &forecasts_, &ForecastController::keepForComparison);
    connect(planMove_, &QPushButton::clicked, this, [this] {
        state_.rebalance.planFor(primariesToPlan());
        state_.planRebalance();
    });
    connect(report_, &QPushButton::clicked, this,
            [this] { askForReport(this, std::bind_front(&CapacityView::saveReport, this)); });
    return row({viewSwitch, scenario, caption_, keep_, planMove_, report_}, 8);
}

QWidget* CapacityView::makeVerdict() {
    QFont large = headline_->font();
    large.setPointSizeF(QFontInfo(large).pointSizeF() * 1.6);
    large.setBold(true);
    headline_->setFont(large);
    headline_->setObjectName("verdict");
    explanation_->setObjectName("verdictReason");
    cautions_->setObjectName("verdictCautions");
    QFrame* frame = makeFrame("panel");
    QVBoxLayout* layout = column(frame, 12, 4);
    for (QLabel* label : {headline_, explanation_, cautions_}) {
        layout->addWidget(label);
    }
    return frame;
}

void CapacityView::addTab(const QString& title, QWidget* page, Tab tab) {
    tabWidget_->addTab(page, title);
    tabs_.push_back(std::move(tab));
}

void CapacityView::addTabs() {
    auto* chart = new widgets::LineChart;
    chart->setObjectName("planChart");
    chart->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    addTab(tr("Chart"), chart,
           {[this, chart](const Forecast&) { chart->present(widgets::forecastPlot(forecasts_.compared())); }, {}});
    auto* comparison = new TableView("comparison");
    addTab(tr("Comparison"), comparison,
           {[this, comparison](const Forecast&) { comparison->present(model::comparisonTable(forecasts_.compared())); },
            [this](const Forecast&) { return forecasts_.compared().size() > 1; }});
    auto* schedule = new TableView("schedule");
    addTab(tr("Schedule"), schedule,
           {[schedule](const Forecast& forecast) { schedule->present(model::scheduleTable(forecast)); }, {}});
    addMachinesTab();
    addTab(tr("Key families"), families_,
           {{}, [](const Forecast& forecast) { return !forecast.scenario.history.isOnlySource; }});
    auto* history = new HistoryTab(forecasts_);
    addTab(tr("History", "of a cluster's use"), history,
           {[history](const Forecast& forecast) { history->present(forecast.scenario); },
            [](const Forecast& forecast) {
                return forecast.scenario.history.data || forecast.scenario.history.requests;
            }});
    addTab(tr("Assumptions"), new AssumptionsTab(forecasts_), {});
    auto* answers = new FindingList(tr("Answers"));
    addTab(tr("Answers"), answers,
           {[answers](const Forecast& forecast) { answers->present(model::answersOf(forecast), {}); }, {}});
    addSlotsTab();
}

void CapacityView::addMachinesTab() {
    auto* options = new TableView("machines");
    auto* memory = new TableView("machineMemory");
    QPushButton* edit = makeButton(tr("List machines and prices…"), "editMachines");
    auto* page = new QWidget;
    auto* grid = new QGridLayout(page);
    grid->setContentsMargins(4, 4, 4, 4);
    grid->setHorizontalSpacing(24);
    grid->addLayout(row({makeHeading(tr("The cheapest cluster first")), nullptr, edit}), 0, 0);
    grid->addWidget(makeHeading(tr("The RAM of one machine")), 0, 1);
    grid->addWidget(options, 1, 0);
    grid->addWidget(memory, 1, 1);
    grid->setColumnStretch(0, 8);
    grid->setColumnStretch(1, 5);
    connect(edit, &QPushButton::clicked, this, [this] {
        auto* dialog = new MachineDialog(forecasts_.scenario().machines, this);
        connect(dialog, &MachineDialog::machinesChosen, this, [this](const model::MachineList& machines) {
            forecasts_.edit([&machines](model::Scenario& scenario) { scenario.machines = machines; });
        });
        dialog->open();
    });
    const auto fill = [options, memory](const Forecast& forecast) {
        options->present(model::optionTable(forecast));
        memory->present(model::memoryTable(forecast));
    };
    addTab(tr("Machines"), page, {fill, {}});
}

void CapacityView::addSlotsTab() {
    const std::array strips{new widgets::LayoutStrip("unchanged"), new widgets::LayoutStrip("changed")};
    auto* legend = new widgets::Legend;
    auto* primaries = new SettingField(forecasts_, model::Setting::Primaries);
    primaries->setFixedWidth(fontMetrics().horizontalAdvance(u'0') * 8);
    auto* problem = new Caption("primariesProblem", Tone::Bad);
    connect(primaries, &SettingField::problemChanged, problem, &Caption::setCaption);
    auto* page = new QWidget;
    QVBoxLayout* layout = column(page, 4);
    layout->addLayout(row({makeLabel(model::specOf(model::Setting::Primaries).title()), primaries, problem, legend}));
    for (widgets::LayoutStrip* strip : strips) {
        layout->addWidget(strip, 1);
    }
    const auto fill = [strips, legend](const Forecast& forecast) {
        const auto layouts = widgets::layoutsOf(forecast);
        strips[0]->present(layouts[0]);
        strips[1]->present(layouts[1]);
        legend->present(layouts[0].metric, layouts[0].scale);
    };
    addTab(tr("Slots"), page, {fill, [](const Forecast& forecast) { return forecast.scenario.hasToday(); }});
}

void CapacityView::saveReport(const QString& path) {
    if (forecasts_.forecast()) {
        const report::Contents contents = report::withPicturesRendered(report::contentsOf(forecasts_.compared()));
        forecasts_.save(path, [path, contents] { return report::save(contents, path); });
    }
}

int CapacityView::primariesToPlan() const {
    const Forecast& forecast = *forecasts_.forecast();
    const model::Scenario& scenario = forecast.scenario;
    // The forecast can only raise the number, so that no primary is drained unasked. It is not used if the user has
    // chosen a size, or if it is for other machines than today's.
    const bool usesForecast = !scenario.hasChosenSize() && scenario.machines.machines.empty();
    return std::max(scenario.primaries, usesForecast ? static_cast<int>(forecast.primariesNeeded().value_or(0)) : 0);
}

void CapacityView::present() {
    const model::ForecastPtr& forecast = forecasts_.forecast();
    showVerdict();
    caption_->setCaption(forecast ? forecast->scenario.name : QString());
    keep_->setEnabled(forecast != nullptr);
    report_->setEnabled(forecast != nullptr);
    planMove_->setEnabled(forecasts_.isAboutSource());
    planMove_->setToolTip(
        forecasts_.isAboutSource()
            ? tr("Shows the moves to %1").arg(model::countPrimaries(static_cast<std::uint64_t>(primariesToPlan())))
            : tr("This scenario is not about the cluster that is open"));
    // A refused scenario has no forecast, but its key families can still be edited.
    tabWidget_->setVisible(forecasts_.hasScenario());
    for (int index = 0; const Tab& tab : tabs_) {
        const bool isVisible =
            forecast ? !tab.applies || tab.applies(*forecast) : tabWidget_->widget(index) == families_;
        if (forecasts_.hasScenario()) {
            setTabVisible(tabWidget_, index, isVisible);
        }
        ++index;
    }
    fillTab();
}

void CapacityView::showVerdict() {
    constexpr qsizetype maxCautions = 3;
    model::ForecastVerdict verdict{.headline = tr("No forecast yet")};
    if (const model::ForecastPtr& forecast = forecasts_.forecast()) {
        verdict = model::verdictOf(*forecast);
    } else if (forecasts_.hasScenario()) {
        verdict.reason = forecasts_.refusal();
    } else {
        verdict.reason = state_.source.cluster() ? tr("No survey has finished yet.")
                                                 : tr("Choose Scenario to start from a history or a description.");
    }
    headline_->setText(verdict.headline);
    setTone(headline_, verdict.severity == model::Finding::Severity::Error ? Tone::Bad : Tone::Plain);
    QStringList lines{model::joinSentences({verdict.size, verdict.reason}),
                      model::joinSentences({verdict.deadline, verdict.cost})};
    lines.removeAll(QString());
    explanation_->setText(lines.join(u'\n'));
    setTextOrHide(cautions_, verdict.cautions.mid(0, maxCautions).join(u'\n'));
    cautions_->setToolTip(verdict.cautions.size() > maxCautions ? tr("The Answers tab has more warnings") : QString());
}

void CapacityView::fillTab() {
    const int index = tabWidget_->currentIndex();
    if (const model::ForecastPtr& forecast = forecasts_.forecast(); forecast && index >= 0) {
        if (const auto& fill = tabs_.at(static_cast<std::size_t>(index)).fill) {
            fill(*forecast);
        }
    }
}

} // namespace ui
