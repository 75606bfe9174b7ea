// A field in which one setting of the scenario is typed.
#pragma once

#include "model/scenario/settings.h"
#include "state/plan/forecast_controller.h"

#include <QLineEdit>

namespace ui {

/// Its object name is the setting's name in files. A figure that is only assumed is shown in italics.
class SettingField : public QLineEdit {
    Q_OBJECT

public:
    SettingField(state::ForecastController& forecasts, model::Setting setting);

    void load();

Q_SIGNALS:
    /// Why the text was not taken, or empty once it has been.
    void problemChanged(const QString& problem);

private:
    void store();

    state::ForecastController& forecasts_;
    const model::SettingSpec& spec_;
};

} // namespace ui
