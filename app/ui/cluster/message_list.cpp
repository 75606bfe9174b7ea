#include "ui/cluster/message_list.h"

#include "ui/common/controls.h"
#include "widgets/theme/theme.h"

#include <QHeaderView>
#include <QPlainTextEdit>
#include <QTreeWidget>

#include <ranges>

namespace ui {

MessageList::MessageList(state::WindowState& state)
    : player_(state.player), decoded_(state.view.cluster.decodedMessage),
      table_(makeTable("messages", {tr("Message"), tr("Time")})), fields_(new QPlainTextEdit) {
    table_->setHeaderHidden(true);
    // Measuring every row would take longer than the rest of a frame.
    table_->header()->setSectionResizeMode(1, QHeaderView::Fixed);
    table_->header()->resizeSection(1, fontMetrics().horizontalAdvance(u"0:00:00.0"_s) + 8);
    table_->setAccessibleName(tr("Messages"));
    table_->setFont(widgets::smallFont(font()));
    fields_->setObjectName("decoded");
    fields_->setAccessibleName(tr("The message, decoded"));
    fields_->setReadOnly(true);
    fields_->setFont(widgets::smallFont(font()));
    fields_->setPlaceholderText(tr("Choose a message to decode it."));
    QHBoxLayout* layout = row({table_, fields_});
    layout->setStretchFactor(table_, 5);
    layout->setStretchFactor(fields_, 5);
    setLayout(layout);
    connect(table_, &QTreeWidget::currentItemChanged, this, [this](QTreeWidgetItem* item) {
        if (item) {
            decode(listed_.at(static_cast<std::size_t>(table_->indexOfTopLevelItem(item))));
        }
    });
    connect(&player_, &state::Player::snapshotChanged, this, &MessageList::refill);
    connect(&state.source, &state::SourceController::opening, fields_, &QPlainTextEdit::clear);
    if (decoded_) {
        decode(*decoded_);
    }
}

void MessageList::decode(const model::Event& message) {
    decoded_ = message;
    QStringList lines{model::describe(message)};
    for (const auto& [name, value] : message.frame->decode(*player_.snapshot())) {
        lines << tr("%1: %2").arg(name, value);
    }
    fields_->setPlainText(lines.join(u'\n'));
}

void MessageList::showEvent(QShowEvent* /*event*/) {
    refill();
}

void MessageList::refill() {
    const auto& messages = player_.history().messages();
    if (!isVisible() ||
        std::ranges::equal(listed_, messages | std::views::reverse, {}, &model::Event::frame, &model::Event::frame)) {
        return;
    }
    listed_.assign(messages.rbegin(), messages.rend());
    const QSignalBlocker quiet(table_);
    QList<QTreeWidgetItem*> items;
    for (const model::Event& message : listed_) {
        const QString name =
            message.frame->dropped ? tr("%1, dropped").arg(model::describe(message)) : model::describe(message);
        items << new QTreeWidgetItem({name, model::formatClock(message.at - player_.recording().origin())});
    }
    table_->clear();
    table_->addTopLevelItems(items);
    if (decoded_) {
        table_->setCurrentItem(
            items.value(std::ranges::find(listed_, decoded_->frame, &model::Event::frame) - listed_.begin()));
    }
}

} // namespace ui
