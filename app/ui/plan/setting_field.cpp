#include "ui/plan/setting_field.h"

#include "ui/common/binding.h"

namespace ui {

SettingField::SettingField(state::ForecastController& forecasts, model::Setting setting)
    : forecasts_(forecasts), spec_(model::specOf(setting)) {
    setObjectName(QLatin1StringView(spec_.name));
    setAccessibleName(spec_.title());
    setPlaceholderText(spec_.zeroText());
    setAlignment(Qt::AlignRight);
    connect(this, &QLineEdit::editingFinished, this, &SettingField::store);
    follow(forecasts, &state::ForecastController::scenarioReplaced, this, &SettingField::load);
    connect(&forecasts, &state::ForecastController::forecastChanged, this, [this] {
        if (!isModified()) {
            load();
        }
    });
}

void SettingField::load() {
    const model::Scenario& scenario = forecasts_.scenario();
    const model::Origin origin = scenario.originOf(spec_.id);
    if (const QString wanted = spec_.textIn(scenario); wanted != text()) {
        setText(wanted);
    }
    setModified(false);
    setToolTip(u"%1 (%2)"_s.arg(spec_.meaning(), model::describe(origin)));
    QFont style = font();
    style.setItalic(origin == model::Origin::Assumed);
    setFont(style);
}

void SettingField::store() {
    if (!isModified()) {
        return;
    }
    model::Scenario typed = forecasts_.scenario();
    if (const model::Result<> taken = spec_.type(typed, text()); !taken) {
        Q_EMIT problemChanged(
            tr("%1: %2.", "a setting and a mistake").arg(spec_.title(), model::reason(taken.failure())));
        return;
    }
    forecasts_.edit([&typed](model::Scenario& scenario) { scenario = std::move(typed); });
    load();
    Q_EMIT problemChanged({});
}

} // namespace ui
