// A model::Table that can be sorted, with bars for its shares.
#pragma once

#include "model/base/table.h"
#include "model/topology/snapshot.h"

#include <QTreeView>

namespace ui {

class TableView : public QTreeView {
    Q_OBJECT

public:
    /// How the user has sorted it, and where they are in it.
    struct Position {
        int sortedColumn = -1;
        Qt::SortOrder order = Qt::DescendingOrder;
        std::optional<std::size_t> chosen;
        /// The column of the current cell, which Ctrl+C copies.
        int column = 0;
        int scrolled = 0;
    };

    explicit TableView(const char* name);

    void present(model::Table table);
    /// Like `present`, but keeps the sort order, the chosen row and the scroll position.
    void refresh(model::Table table);
    /// Null if there is none.
    const model::Table::Row* chosenRow() const;
    /// Chooses the first row about this slot, without a signal. False if there is none.
    bool choose(model::Slot slot);

    /// A row's place in the table as it was given, however it is sorted now.
    std::optional<std::size_t> chosenIndex() const;
    void chooseIndex(std::size_t place, int column = 0);
    Position position() const;
    void setPosition(const Position& position);

Q_SIGNALS:
    void rowChosen(const model::Table::Row& row);

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    class Model;

    /// The column of names takes the spare width. With too little, the padding shrinks, and then the view scrolls.
    void fitColumns();

    Model* model_;
    std::vector<int> textWidths_;
    bool isSelectingSilently_ = false;
};

} // namespace ui
