// The latest frames of the bus, and one of them decoded.
#pragma once

#include "state/window_state.h"

#include <QWidget>

class QPlainTextEdit;
class QTreeWidget;

namespace ui {

class MessageList : public QWidget {
    Q_OBJECT

public:
    explicit MessageList(state::WindowState& state);

    void decode(const model::Event& message);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void refill();

    const state::Player& player_;
    std::optional<model::Event>& decoded_;
    QTreeWidget* table_;
    QPlainTextEdit* fields_;
    model::Events listed_; // newest first
};

} // namespace ui
