#include "ui/common/binding.h"

#include <QAbstractButton>
#include <QAction>
#include <QComboBox>
#include <QLineEdit>
#include <QSlider>
#include <QSpinBox>
#include <QTabBar>
#include <QTabWidget>

namespace ui {
namespace {

template <typename Widget, typename Setter, typename Signal, typename Value>
void store(Widget* widget, Setter set, Signal changed, Value& value) {
    std::invoke(set, widget, value);
    QObject::connect(widget, changed, widget, [&value](const Value& now) { value = now; });
}

} // namespace

void storeIn(QAbstractButton* button, bool& isChecked) {
    store(button, &QAbstractButton::setChecked, &QAbstractButton::toggled, isChecked);
}

void storeIn(QAction* action, bool& isChecked) {
    store(action, &QAction::setChecked, &QAction::toggled, isChecked);
}

void storeIn(QComboBox* box, int& index) {
    store(box, &QComboBox::setCurrentIndex, &QComboBox::currentIndexChanged, index);
}

void storeIn(QLineEdit* edit, QString& text) {
    store(edit, &QLineEdit::setText, &QLineEdit::textChanged, text);
}

void storeIn(QSlider* slider, int& value) {
    store(slider, &QSlider::setValue, &QSlider::valueChanged, value);
}

void storeIn(QSpinBox* box, int& value) {
    store(box, &QSpinBox::setValue, &QSpinBox::valueChanged, value);
}

void storeIn(QTabBar* tabs, int& index) {
    store(tabs, &QTabBar::setCurrentIndex, &QTabBar::currentChanged, index);
}

void storeIn(QTabWidget* tabs, int& index) {
    store(tabs, &QTabWidget::setCurrentIndex, &QTabWidget::currentChanged, index);
}

} // namespace ui
