// The moves that a drag on production would make, and the way to rehearse or apply them.
#pragma once

#include "state/cluster/lab_actions.h"

#include <QWidget>

class QPushButton;

namespace ui {

class TableView;

class DraftView : public QWidget {
    Q_OBJECT

public:
    DraftView(SourceController& bench, LabActions& labActions);

    void present(const model::Proposal& proposal);

private:
    SourceController& bench_;
    model::Proposal proposal_;
    TableView* moves_;
    QPushButton* apply_;
};

} // namespace ui
