#include "ui/plan/scenario_panel.h"

#include "ui/common/binding.h"
#include "ui/common/controls.h"
#include "ui/plan/setting_field.h"

#include <QComboBox>
#include <QSlider>

#include <cmath>

namespace ui {
namespace {

using model::Scenario;
using model::Setting;
using state::ForecastController;

std::vector<double> evenSteps(double first, double last, double step) {
    std::vector<double> values;
    for (int index = 0; first + index * step <= last; ++index) {
        values.push_back(first + index * step);
    }
    return values;
}

/// 16 MiB, 24 MiB, 32 MiB, 48 MiB and so on, up to 1.5 TiB.
std::vector<double> memorySteps() {
    std::vector<double> values;
    for (int power = 24; power <= 40; ++power) {
        values.insert(values.end(), {std::exp2(power), 1.5 * std::exp2(power)});
    }
    return values;
}

/// A list of machines gives the memory of new nodes. The Memory setting is then needed only for today's nodes.
bool isShown(Setting setting, const Scenario& scenario) {
    return setting != Setting::Memory || scenario.machines.machines.empty() || scenario.hasToday();
}

} // namespace

ScenarioPanel::ScenarioPanel(ForecastController& forecasts)
    : forecasts_(forecasts), rows_(column(this, 10, 6)), peaks_(new QLineEdit), engine_(new QComboBox),
      problem_(makeParagraph({}, Tone::Bad)) {
    setProperty("role", u"panel"_s);
    setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Preferred);
    addSlider(Setting::Months, evenSteps(0, 60, 1));
    addSlider(Setting::Growth, evenSteps(-5, 30, 0.5));
    addSlider(Setting::Memory, memorySteps());
    addSlider(Setting::Headroom, evenSteps(0, 90, 1));
    for (const Setting setting : {Setting::Replicas, Setting::Zones, Setting::Requests}) {
        addField(setting);
    }
    peaks_->setObjectName("peaks");
    peaks_->setPlaceholderText(tr("such as Nov=3"));
    peaks_->setToolTip(tr("Nov=3 means 3 times the requests in each November. Nov-Dec=3/1.5 means 3 times the requests "
                          "and 1.5 times the data, in November and December."));
    addRow(tr("Peaks"), peaks_, true);
    engine_->setObjectName("planEngine");
    for (std::size_t index = 0; index < model::engineNames.size(); ++index) {
        engine_->addItem(model::describe(static_cast<model::EngineFamily>(index)));
    }
    addRow(tr("Engine"), engine_, true);
    problem_->setObjectName("settingProblem");
    rows_->addWidget(problem_);
    rows_->addStretch();
    rows_->addWidget(makeParagraph(tr("Figures in italics are assumed."), Tone::Muted));

    connect(peaks_, &QLineEdit::editingFinished, this, &ScenarioPanel::storePeaks);
    connect(engine_, &QComboBox::activated, this, [this](int index) {
        forecasts_.edit([index](Scenario& scenario) { scenario.engine = static_cast<model::EngineFamily>(index); });
    });
    follow(forecasts, &ForecastController::scenarioReplaced, this, &ScenarioPanel::load);
    follow(forecasts, &ForecastController::forecastChanged, this, [this] { setEnabled(forecasts_.hasScenario()); });
}

QLabel* ScenarioPanel::addRow(const QString& title, QWidget* field, bool isWide) {
    QLabel* label = makeLabel(title, Tone::Muted);
    label->setBuddy(field);
    field->setAccessibleName(title);
    if (isWide) {
        rows_->addWidget(label);
        rows_->addWidget(field);
    } else {
        field->setFixedWidth(fontMetrics().horizontalAdvance(u'0') * 15);
        rows_->addLayout(row({label, nullptr, field}, 4));
    }
    return label;
}

SettingField* ScenarioPanel::addField(Setting setting) {
    const model::SettingSpec& spec = model::specOf(setting);
    auto* field = new SettingField(forecasts_, setting);
    QLabel* label = addRow(spec.title(), field);
    follow(forecasts_, &ForecastController::forecastChanged, this, [this, label, field, &spec] {
        label->setText(spec.titleIn(forecasts_.scenario()));
        label->setVisible(isShown(spec.id, forecasts_.scenario()));
        field->setVisible(isShown(spec.id, forecasts_.scenario()));
    });
    connect(field, &SettingField::problemChanged, this, &ScenarioPanel::showProblem);
    return field;
}

void ScenarioPanel::addSlider(Setting setting, const std::vector<double>& values) {
    const model::SettingSpec& spec = model::specOf(setting);
    SettingField* field = addField(setting);
    QSlider* slider = makeSlider((QByteArray(spec.name) + "Slider").constData(), spec.title(), 0,
                                 static_cast<int>(values.size()) - 1, 0);
    slider->setToolTip(spec.meaning());
    rows_->addWidget(slider);
    rows_->addSpacing(4);
    connect(slider, &QSlider::valueChanged, this, [this, &spec, field, values](int position) {
        forecasts_.edit([&](Scenario& scenario) {
            spec.set(scenario, values.at(static_cast<std::size_t>(position)), model::Origin::Given);
        });
        field->load();
    });
    const auto showPosition = [this, &spec, slider, values] {
        const double value = spec.valueIn(forecasts_.scenario());
        const auto nearest =
            std::ranges::min_element(values, {}, [value](double each) { return std::abs(each - value); });
        const QSignalBlocker silent(slider);
        slider->setValue(static_cast<int>(nearest - values.begin()));
        slider->setAccessibleDescription(spec.textIn(forecasts_.scenario()));
        slider->setVisible(isShown(spec.id, forecasts_.scenario()));
    };
    follow(forecasts_, &ForecastController::forecastChanged, this, showPosition);
}

void ScenarioPanel::storePeaks() {
    if (!peaks_->isModified()) {
        return;
    }
    const auto peaks = model::parsePeaks(peaks_->text());
    if (!peaks) {
        showProblem(model::joinSentences({model::reason(peaks.failure())}));
        return;
    }
    forecasts_.edit([&peaks](Scenario& scenario) { scenario.peaks = *peaks; });
    load();
}

void ScenarioPanel::showProblem(const QString& problem) {
    setTextOrHide(problem_, problem);
}

void ScenarioPanel::load() {
    peaks_->setText(model::formatPeaks(forecasts_.scenario().peaks));
    engine_->setCurrentIndex(static_cast<int>(forecasts_.scenario().engine));
    showProblem({});
}

} // namespace ui
