// The Cluster page's pictures as tables, for screen readers and for exact figures.
#pragma once

#include "ui/workbench.h"

#include <QTabWidget>

namespace ui {

class TablesView : public QTabWidget {
    Q_OBJECT

public:
    explicit TablesView(Workbench& bench);

protected:
    void showEvent(QShowEvent* /*event*/) override { present(); }

private:
    void present();

    Workbench& bench_;
    QTimer pause_;
};

} // namespace ui
