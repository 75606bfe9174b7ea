#include "ui/shell/widget_positions.h"

#include <QSplitter>

namespace ui {

QVariantMap saveSplitters(const QWidget& root) {
    QVariantMap states;
    for (const QSplitter* splitter : root.findChildren<QSplitter*>()) {
        states[splitter->objectName()] = splitter->saveState();
    }
    return states;
}

void restoreSplitters(QWidget& root, const QVariantMap& states) {
    for (QSplitter* splitter : root.findChildren<QSplitter*>()) {
        splitter->restoreState(states.value(splitter->objectName()).toByteArray());
    }
}

void WidgetPositions::save(const QWidget& root) {
    // Large type pushes the splitters aside, and that must not be taken for the user's choice.
    if (const QVariantMap splitters = saveSplitters(root); splitters != restoredSplitters_) {
        chosenSplitters_ = splitters;
    }
    focused_ = root.focusWidget() && root.focusWidget()->hasFocus() ? root.focusWidget()->objectName() : QString();
    tables_.clear();
    for (const TableView* table : root.findChildren<TableView*>()) {
        if (table->isVisible()) {
            tables_[table->objectName()] = table->position();
        }
    }
}

void WidgetPositions::restore(QWidget& root) {
    restoreSplitters(root, chosenSplitters_);
    restoredSplitters_ = saveSplitters(root);
    root.window()->setFocus();
    // Several pages have widgets of the same name, so only those in view count.
    for (QWidget* widget : root.findChildren<QWidget*>()) {
        if (!widget->isVisible() || widget->objectName().isEmpty()) {
            continue;
        }
        if (widget->objectName() == focused_) {
            widget->setFocus();
        }
        if (auto* table = qobject_cast<TableView*>(widget); table && tables_.contains(table->objectName())) {
            table->setPosition(tables_.at(table->objectName()));
        }
    }
}

} // namespace ui
