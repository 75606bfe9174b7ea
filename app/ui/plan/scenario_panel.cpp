#include "ui/plan/scenario_panel.h"

#include "ui/common/controls.h"

#include <QComboBox>
#include <QFormLayout>
#include <QScopedValueRollback>
#include <QSlider>
#include <QSpinBox>

#include <cmath>

namespace ui {
namespace {

using model::Scenario;
using S = const Scenario&;

constexpr int memorySteps = 34;

/// 16 MB, 24 MB, 32 MB, 48 MB and so on, with 1 GB after 768 MB.
double memoryAt(int step) {
    const double megabytes = 16 * std::exp2(step / 2) * (step % 2 == 0 ? 1 : 1.5); // NOLINT(bugprone-integer-division)
    return megabytes < 1024 ? megabytes * 1e6 : megabytes / 1024 * 1e9;
}

int stepOfMemory(S scenario) {
    int step = 0;
    while (step < memorySteps && memoryAt(step + 1) <= scenario.memoryBytes * 1.1) {
        ++step;
    }
    return step;
}

auto fixed(int min, int max) {
    return [min, max](S) { return std::pair(min, max); };
}

} // namespace

std::vector<ScenarioPanel::SliderSpec> ScenarioPanel::makeSliderSpecs() {
    const auto widest = [](S now) {
        return std::min(Scenario::mostPrimaries, std::max({30, 4 * now.primariesToday, now.primaries}));
    };
    return {
        {tr("Primaries"), "primaries", tr("More are added empty. With fewer, the emptiest are drained."),
         [widest](S now) { return std::pair(1, widest(now)); }, &Scenario::primaries,
         [](Scenario& now, int at) { now.primaries = at; },
         [](S now) {
             return now.primaries == now.primariesToday ? QString::number(now.primaries)
                                                        : u"%1 → %2"_s.arg(now.primariesToday).arg(now.primaries);
         }},
        {tr("Replicas"), "replicas", tr("For each primary"), fixed(0, Scenario::mostReplicas), &Scenario::replicas,
         [](Scenario& now, int at) { now.replicas = at; }, [](S now) { return QString::number(now.replicas); }},
        {tr("Hosts"), "hosts", tr("The machines that new nodes are spread over, counting those in use"),
         [widest](S now) { return std::pair(0, std::max(widest(now), now.hosts)); }, &Scenario::hosts,
         [](Scenario& now, int at) { now.hosts = at; },
         [](S now) { return now.hosts == 0 ? tr("one per new node") : QString::number(now.hosts); }},
        {tr("Memory per node"), "memory", tr("Its maxmemory. A node of weight 2 has twice this."),
         fixed(0, memorySteps), stepOfMemory,
         [](Scenario& now, int at) {
             now.memoryBytes = memoryAt(at);
             now.isMemoryAssumed = false;
         },
         [](S now) { return model::formatBytes(static_cast<std::uint64_t>(now.memoryBytes)); }},
        {tr("Headroom"), "headroom", tr("The part of the memory to keep free, for buffers, forks and peaks"),
         fixed(0, qRound(Scenario::mostHeadroomPercent)), [](S now) { return qRound(now.headroomPercent); },
         [](Scenario& now, int at) { now.headroomPercent = at; },
         [](S now) { return model::formatPercent(now.headroomPercent / 100); }},
        {tr("Growth"), "growthRate", tr("On top of each key family’s own"),
         [](S now) {
             return std::pair(std::min(-10, qRound(2 * now.growthPercent)),
                              std::max(60, qRound(2 * now.growthPercent)));
         },
         [](S now) { return qRound(2 * now.growthPercent); },
         [](Scenario& now, int at) { now.growthPercent = at / 2.0; },
         [](S now) { return model::formatGrowth(now.growthPercent); }},
        {tr("Date"), "date", tr("The maps, and the number of nodes needed, are for this date"),
         [](S now) { return std::pair(0, std::max(60, now.months)); }, &Scenario::months,
         [](Scenario& now, int at) { now.months = at; }, [](S now) { return model::formatMonth(now.date()); }},
    };
}

ScenarioPanel::ScenarioPanel(ForecastController& forecasts)
    : forecasts_(forecasts), basis_(new QComboBox), tolerance_(makeSpinBox("tolerance", 0, 100, tr("%"))),
      engine_(new QComboBox) {
    setProperty("role", u"panel"_s);
    setMinimumWidth(236);
    setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Preferred);
    QVBoxLayout* layout = column(this, 10, 2);
    for (SliderSpec& spec : sliders_) {
        spec.slider = makeSlider(spec.name, spec.title, 0, 1, 0);
        spec.slider->setToolTip(spec.meaning);
        spec.value = makeHeading({});
        spec.value->setObjectName(QLatin1StringView(spec.name) + u"Value"_s);
        layout->addLayout(row({makeLabel(spec.title, Tone::Muted), nullptr, spec.value}, 2));
        layout->addWidget(spec.slider);
        layout->addSpacing(10);
        connect(spec.slider, &QSlider::valueChanged, this, [this, &spec](int position) {
            if (!isLoading_) {
                forecasts_.edit([&](Scenario& scenario) { spec.set(scenario, position); });
                showValues();
            }
        });
    }
    layout->addLayout(makeChoices());
    layout->addStretch();
    connect(&forecasts, &ForecastController::scenarioReplaced, this, &ScenarioPanel::load);
    connect(&forecasts, &ForecastController::forecastChanged, this, [this] {
        setEnabled(forecasts_.forecast() != nullptr);
        // A weight of zero drains a primary, which changes their number.
        if (sliders_.front().slider->value() != forecasts_.scenario().primaries) {
            load();
        }
    });
    load();
    setEnabled(false);
}

QLayout* ScenarioPanel::makeChoices() {
    for (const auto& [name, basis] : model::basisNames) {
        basis_->addItem(model::describe(basis));
    }
    for (std::size_t index = 0; index < model::engineNames.size(); ++index) {
        engine_->addItem(model::describe(static_cast<model::EngineFamily>(index)));
    }
    basis_->setObjectName("basis");
    engine_->setObjectName("planEngine");
    tolerance_->setToolTip(tr("How far from the best possible balance a primary may stay"));
    auto* form = new QFormLayout;
    form->setVerticalSpacing(6);
    form->addRow(tr("Balance"), basis_);
    form->addRow(tr("Tolerance"), tolerance_);
    form->addRow(tr("Engine"), engine_);
    const auto take = [this] {
        if (!isLoading_) {
            forecasts_.edit([this](Scenario& scenario) {
                scenario.goal.by = model::basisNames.at(static_cast<std::size_t>(basis_->currentIndex())).second;
                scenario.goal.tolerance = tolerance_->value() / 100.0;
                scenario.engine = static_cast<model::EngineFamily>(engine_->currentIndex());
            });
        }
    };
    connect(basis_, &QComboBox::currentIndexChanged, this, take);
    connect(tolerance_, &QSpinBox::valueChanged, this, take);
    connect(engine_, &QComboBox::currentIndexChanged, this, take);
    return form;
}

void ScenarioPanel::load() {
    const QScopedValueRollback loading(isLoading_, true);
    const Scenario& scenario = forecasts_.scenario();
    for (const SliderSpec& spec : sliders_) {
        const auto [min, max] = spec.range(scenario);
        spec.slider->setRange(min, max);
        spec.slider->setValue(spec.position(scenario));
    }
    basis_->setCurrentText(model::describe(scenario.goal.by));
    tolerance_->setValue(qRound(scenario.goal.tolerance * 100));
    engine_->setCurrentIndex(static_cast<int>(scenario.engine));
    showValues();
}

void ScenarioPanel::showValues() {
    for (const SliderSpec& spec : sliders_) {
        spec.value->setText(spec.text(forecasts_.scenario()));
        spec.slider->setAccessibleDescription(spec.value->text());
    }
}

} // namespace ui
