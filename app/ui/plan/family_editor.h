// The key families of a scenario, and a form for the chosen one.
#pragma once

#include "ui/forecaster.h"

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
    explicit FamilyEditor(Forecaster& forecaster);

private:
    using Change = std::function<void(model::Family&)>;

    QWidget* makeForm();
    QDoubleSpinBox* makeFigure(const char* name, double least, double most,
                               std::function<void(model::Family&, double)> set);
    void change(const Change& change);
    void showList();
    void showChosen();
    void showRelevantFields();

    Forecaster& forecaster_;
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
    std::size_t chosen_ = 0;
    bool isLoading_ = false;
};

} // namespace ui
