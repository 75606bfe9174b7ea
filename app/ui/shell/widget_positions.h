// Where the user has put things in a window: its splitters, the focus, and the order and place of its tables. These
// belong to Qt's widgets and not to the window's state, so they are copied from the old widgets to the new.
#pragma once

#include "ui/common/table_view.h"

#include <map>

namespace ui {

/// By their names. The settings hold such a map.
QVariantMap saveSplitters(const QWidget& root);
void restoreSplitters(QWidget& root, const QVariantMap& states);

class WidgetPositions {
public:
    void save(const QWidget& root);
    /// `root` must be visible.
    void restore(QWidget& root);

private:
    QVariantMap chosenSplitters_;
    /// As the last `restore` left them.
    QVariantMap restoredSplitters_;
    QString focused_;
    std::map<QString, TableView::Position> tables_;
};

} // namespace ui
