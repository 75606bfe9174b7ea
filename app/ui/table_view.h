// A model::Table that can be sorted, with bars for its shares.
#pragma once

#include "model/table.h"

#include <QTreeView>

namespace ui {

class TableView : public QTreeView {
    Q_OBJECT

public:
    explicit TableView(const char* name);

    void present(model::Table table);
    /// Null if there is none.
    const model::Table::Row* chosenRow() const;
    /// Chooses the first row about this slot, without a signal. False if there is none.
    bool choose(model::Slot slot);

Q_SIGNALS:
    void rowChosen(const model::Table::Row& row);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    class Model;

    Model* model_;
    bool isQuiet_ = false;
};

} // namespace ui
