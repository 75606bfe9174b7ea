// The Cluster page's pictures as tables, for screen readers and for exact figures.
#pragma once

#include "model/base/table.h"
#include "state/source/player.h"

#include <QTabWidget>

namespace ui {

class TablesView : public QTabWidget {
    Q_OBJECT

public:
    TablesView(const state::Player& player, int& tab);

protected:
    void showEvent(QShowEvent* /*event*/) override { present(); }

private:
    void present();
    model::Table currentTable() const;

    const state::Player& player_;
    QTimer refreshDelay_;
};

} // namespace ui
