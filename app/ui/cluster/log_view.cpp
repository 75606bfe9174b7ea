#include "ui/cluster/log_view.h"

#include "ui/common/controls.h"
#include "ui/common/node_picker.h"
#include "widgets/theme/theme.h"

#include <QPlainTextEdit>
#include <QScrollBar>
#include <QTimer>

namespace ui {

LogView::LogView(state::WindowState& state)
    : state_(state), picker_(new NodePicker(state.player, state.view.cluster.logNode, "logOf")),
      text_(new QPlainTextEdit) {
    text_->setObjectName("log");
    text_->setAccessibleName(tr("Log"));
    text_->setReadOnly(true);
    text_->setMinimumHeight(40);
    text_->setFont(widgets::smallFont(widgets::codeFont()));
    QVBoxLayout* layout = column(this, 0);
    layout->addWidget(text_, 1);
    layout->addLayout(row({makeLabel(tr("Log of"), Tone::Muted), picker_, nullptr}));
    connect(picker_, &QComboBox::currentIndexChanged, this, &LogView::reload);
    auto* timer = new QTimer(this);
    timer->callOnTimeout(this, &LogView::reload);
    timer->start(1000);
}

void LogView::setNode(const model::NodeId& node) {
    picker_->setNode(node);
}

void LogView::showEvent(QShowEvent* /*event*/) {
    reload();
}

void LogView::reload() {
    const auto node = picker_->node();
    if (!node || !isVisible() || !state_.source.lab()) {
        return;
    }
    state_.jobs.run(
        this, [node](const state::JobContext& job) { return job.lab().supervisor().log(*node); },
        [this, node](const QString& log) {
            if (node != picker_->node() || std::exchange(shown_, log) == log) {
                return;
            }
            QScrollBar* scroll = text_->verticalScrollBar();
            const int scrollPosition = scroll->value() < scroll->maximum() ? scroll->value() : -1;
            text_->setPlainText(log);
            text_->moveCursor(QTextCursor::End);
            if (scrollPosition >= 0) {
                scroll->setValue(scrollPosition);
            }
        });
}

} // namespace ui
