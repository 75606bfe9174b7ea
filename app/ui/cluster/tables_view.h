// The Cluster page's pictures as tables, for screen readers and for exact figures.
#pragma once

#include "state/source/source_controller.h"

#include <QTabWidget>

namespace ui {

class TablesView : public QTabWidget {
    Q_OBJECT

public:
    explicit TablesView(SourceController& bench);

protected:
    void showEvent(QShowEvent* /*event*/) override { present(); }

private:
    void present();

    SourceController& bench_;
    QTimer pause_;
};

} // namespace ui
