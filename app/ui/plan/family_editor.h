// The key families of a scenario, and a form for the chosen one.
#pragma once

#include "state/plan/forecast_controller.h"

#include <QWidget>

class QCheckBox;
class QComboBox;
class QDoubleSpinBox;
class QLineEdit;

namespace ui {

class TableView;

class FamilyEditor : public QWidget {
    Q_OBJECT

public:
    /// The index of the chosen family is stored in `chosen`.
    FamilyEditor(state::ForecastController& forecasts, std::size_t& chosen);

private:
    using Change = std::function<void(model::Family&)>;

    QWidget* makeForm();
    QDoubleSpinBox* makeNumberField(const char* name, double min, double max,
                                    std::function<void(model::Family&, double)> set);
    void change(const Change& change);
    void showList();
    void showChosen();
    void showRelevantFields();

    state::ForecastController& forecasts_;
    std::size_t& chosen_;
    TableView* list_;
    QWidget* form_ = nullptr;
    QLineEdit* pattern_;
    QComboBox* type_;
    QComboBox* distribution_;
    QCheckBox* expires_;
    QDoubleSpinBox* count_ = nullptr;
    QDoubleSpinBox* valueBytes_ = nullptr;
    QDoubleSpinBox* elements_ = nullptr;
    QDoubleSpinBox* tagCount_ = nullptr;
    QDoubleSpinBox* requests_ = nullptr;
    QDoubleSpinBox* growth_ = nullptr;
    bool isLoading_ = false;
};

} // namespace ui
