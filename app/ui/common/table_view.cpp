#include "ui/common/table_view.h"

#include "widgets/common/tool_tip.h"
#include "widgets/theme/theme.h"

#include <QHeaderView>
#include <QPainter>
#include <QScopedValueRollback>
#include <QScrollBar>
#include <QStyledItemDelegate>

#include <numeric>

namespace ui {
namespace {

using model::Table;

constexpr int shareRole = Qt::UserRole;

/// Measuring text is slow, so it measures only the first rows and the one with the most characters.
int textWidthOf(const Table& table, std::size_t column, const QFont& font) {
    constexpr int shareBarWidth = 118;
    constexpr std::size_t rowsMeasured = 30;
    const auto& [title, kind] = table.columns[column];
    int width = kind == Table::Kind::Share ? shareBarWidth : QFontMetrics(font).horizontalAdvance(title);
    if (table.rows.empty()) {
        return width;
    }
    const QFontMetrics metrics(kind == Table::Kind::Name ? widgets::codeFont() : font);
    for (std::size_t row = 0; row < std::min(table.rows.size(), rowsMeasured); ++row) {
        width = std::max(width, metrics.horizontalAdvance(table.rows[row].cells[column].text));
    }
    const auto longest = std::ranges::max_element(
        table.rows, {}, [column](const Table::Row& row) { return row.cells[column].text.size(); });
    return std::max(width, metrics.horizontalAdvance(longest->cells[column].text));
}

class ShareDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        QStyledItemDelegate::paint(painter, option, index);
        if (const QVariant share = index.data(shareRole); share.isValid()) {
            const int figureWidth = option.fontMetrics.horizontalAdvance(u"100.0%"_s) + 12;
            QRectF bar(option.rect.left() + 6, option.rect.center().y() - 2, option.rect.width() - figureWidth - 6, 6);
            const widgets::Theme& theme = widgets::theme();
            const bool isChosen = option.state.testFlag(QStyle::State_Selected);
            painter->fillRect(bar, isChosen ? widgets::withAlpha(theme.onAccent, 0.2) : theme.border);
            bar.setWidth(std::max(1.0, bar.width() * std::clamp(share.toDouble(), 0.0, 1.0)));
            painter->fillRect(bar, isChosen ? theme.onAccent : theme.accent);
        }
    }
};

} // namespace

class TableView::Model : public QAbstractTableModel {
public:
    using QAbstractTableModel::QAbstractTableModel;

    const Table& table() const { return table_; }
    const Table::Row& rowAt(int row) const { return table_.rows[order_[static_cast<std::size_t>(row)]]; }

    void reset(Table table) {
        beginResetModel();
        table_ = std::move(table);
        order_.resize(table_.rows.size());
        std::iota(order_.begin(), order_.end(), 0);
        endResetModel();
    }

    int rowCount(const QModelIndex& parent = {}) const override {
        return parent.isValid() ? 0 : static_cast<int>(order_.size());
    }
    int columnCount(const QModelIndex& parent = {}) const override {
        return parent.isValid() ? 0 : static_cast<int>(table_.columns.size());
    }

    QVariant headerData(int section, Qt::Orientation orientation, int role) const override {
        if (orientation != Qt::Horizontal || section < 0 || section >= columnCount()) {
            return {};
        }
        const Table::Column& column = table_.columns[static_cast<std::size_t>(section)];
        if (role == Qt::TextAlignmentRole) {
            return alignmentOf(column.kind);
        }
        return role == Qt::DisplayRole ? column.title : QVariant();
    }

    QVariant data(const QModelIndex& index, int role) const override {
        if (!index.isValid()) {
            return {};
        }
        const auto column = static_cast<std::size_t>(index.column());
        const Table::Cell& cell = rowAt(index.row()).cells[column];
        const Table::Kind kind = table_.columns[column].kind;
        switch (role) {
        case Qt::DisplayRole:
            return cell.text;
        case Qt::TextAlignmentRole:
            return alignmentOf(kind);
        case Qt::FontRole:
            return kind == Table::Kind::Name ? widgets::codeFont() : QVariant();
        case Qt::ToolTipRole:
            return kind == Table::Kind::Name ? widgets::plainToolTip(cell.text) : QVariant();
        case shareRole:
            return kind == Table::Kind::Share && cell.value ? *cell.value : QVariant();
        default:
            return {};
        }
    }

    void sort(int column, Qt::SortOrder order) override {
        if (column < 0 || column >= columnCount()) {
            return;
        }
        const auto keyOf = [this, column](std::size_t row) {
            const Table::Cell& cell = table_.rows[row].cells[static_cast<std::size_t>(column)];
            return std::tie(cell.value, cell.text);
        };
        // A change of layout, unlike a reset, keeps the view's current cell and selection.
        Q_EMIT layoutAboutToBeChanged();
        const std::vector<std::size_t> before = order_;
        std::ranges::stable_sort(order_, [&](std::size_t left, std::size_t right) {
            return order == Qt::AscendingOrder ? keyOf(left) < keyOf(right) : keyOf(right) < keyOf(left);
        });
        const QModelIndexList from = persistentIndexList();
        QModelIndexList to;
        for (const QModelIndex& old : from) {
            const auto row = std::ranges::find(order_, before[static_cast<std::size_t>(old.row())]) - order_.begin();
            to << index(static_cast<int>(row), old.column());
        }
        changePersistentIndexList(from, to);
        Q_EMIT layoutChanged();
    }

private:
    static QVariant alignmentOf(Table::Kind kind) {
        return static_cast<int>(Qt::AlignVCenter | (kind >= Table::Kind::Figure ? Qt::AlignRight : Qt::AlignLeft));
    }

    Table table_;
    std::vector<std::size_t> order_;
};

TableView::TableView(const char* name) : model_(new Model(this)) {
    setObjectName(name);
    setModel(model_);
    setItemDelegate(new ShareDelegate(this));
    setRootIsDecorated(false);
    setUniformRowHeights(true);
    setAllColumnsShowFocus(true);
    setTextElideMode(Qt::ElideMiddle);
    header()->setSortIndicator(-1, Qt::DescendingOrder);
    setSortingEnabled(true);
    setMinimumHeight(60);
    header()->setStretchLastSection(false);
    connect(selectionModel(), &QItemSelectionModel::currentRowChanged, this, [this] {
        if (!isSelectingSilently_ && chosenRow()) {
            Q_EMIT rowChosen(*chosenRow());
        }
    });
}

void TableView::present(Table table) {
    setAccessibleName(table.title);
    setAccessibleDescription(table.rows.empty() ? table.ifEmpty : QString());
    header()->setSortIndicator(-1, Qt::DescendingOrder);
    model_->reset(std::move(table));
    const Table& shown = model_->table();
    setHeaderHidden(shown.rows.empty());
    textWidths_.clear();
    for (std::size_t column = 0; column < shown.columns.size(); ++column) {
        textWidths_.push_back(textWidthOf(shown, column, font()));
    }
    fitColumns();
}

void TableView::refresh(Table table) {
    const Position before = position();
    present(std::move(table));
    setPosition(before);
}

TableView::Position TableView::position() const {
    return {header()->sortIndicatorSection(), header()->sortIndicatorOrder(), chosenIndex(), currentIndex().column(),
            verticalScrollBar()->value()};
}

void TableView::setPosition(const Position& position) {
    sortByColumn(position.sortedColumn, position.order);
    if (position.chosen) {
        chooseIndex(*position.chosen, position.column < model_->columnCount() ? position.column : 0);
    }
    verticalScrollBar()->setValue(position.scrolled);
}

void TableView::resizeEvent(QResizeEvent* event) {
    QTreeView::resizeEvent(event);
    fitColumns();
}

void TableView::fitColumns() {
    constexpr int minNameWidth = 148;
    constexpr int minPadding = 16;
    constexpr int maxPadding = 22;
    const auto& columns = model_->table().columns;
    const auto name = std::ranges::find(columns, Table::Kind::Name, &Table::Column::kind) - columns.begin();
    std::vector<int> widths = textWidths_;
    if (name < std::ssize(widths)) {
        widths[static_cast<std::size_t>(name)] = std::min(widths[static_cast<std::size_t>(name)], minNameWidth);
    }
    const auto count = static_cast<int>(widths.size());
    const int room = viewport()->width() - std::accumulate(widths.begin(), widths.end(), 0);
    const int padding = std::clamp(room / std::max(count, 1), minPadding, maxPadding);
    for (int column = 0; const int width : widths) {
        header()->resizeSection(column, width + padding + (column == name ? std::max(0, room - count * padding) : 0));
        ++column;
    }
}

const Table::Row* TableView::chosenRow() const {
    return currentIndex().isValid() ? &model_->rowAt(currentIndex().row()) : nullptr;
}

bool TableView::choose(model::Slot slot) {
    const QScopedValueRollback quiet(isSelectingSilently_, true);
    for (int row = 0; row < model_->rowCount() && !(chosenRow() && chosenRow()->slot == slot); ++row) {
        if (model_->rowAt(row).slot == slot) {
            setCurrentIndex(model_->index(row, 0));
        }
    }
    return chosenRow() && chosenRow()->slot == slot;
}

std::optional<std::size_t> TableView::chosenIndex() const {
    return chosenRow() ? std::optional<std::size_t>(chosenRow() - model_->table().rows.data()) : std::nullopt;
}

void TableView::chooseIndex(std::size_t place, int column) {
    const QScopedValueRollback quiet(isSelectingSilently_, true);
    for (int row = 0; row < model_->rowCount(); ++row) {
        if (std::cmp_equal(&model_->rowAt(row) - model_->table().rows.data(), place)) {
            setCurrentIndex(model_->index(row, column));
        }
    }
}

void TableView::paintEvent(QPaintEvent* event) {
    QTreeView::paintEvent(event);
    if (model_->rowCount() == 0) {
        QPainter painter(viewport());
        painter.setPen(widgets::theme().muted);
        painter.drawText(viewport()->rect(), Qt::AlignCenter | Qt::TextWordWrap, model_->table().ifEmpty);
    }
}

} // namespace ui
