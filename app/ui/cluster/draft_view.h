// The moves that a drag on production would make, and the way to rehearse or apply them.
#pragma once

#include "ui/operator.h"

#include <QWidget>

class QPushButton;

namespace ui {

class TableView;

class DraftView : public QWidget {
    Q_OBJECT

public:
    DraftView(Workbench& bench, Operator& operations);

    void present(const model::Proposal& proposal);

private:
    Workbench& bench_;
    model::Proposal proposal_;
    TableView* moves_;
    QPushButton* apply_;
};

} // namespace ui
