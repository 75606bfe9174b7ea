// The end of one node's log, kept up to date while it is in view.
#pragma once

#include "state/window_state.h"

#include <QWidget>

class QPlainTextEdit;

namespace ui {

class NodePicker;

class LogView : public QWidget {
    Q_OBJECT

public:
    explicit LogView(state::WindowState& state);

    void setNode(const model::NodeId& node);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void reload();

    state::WindowState& state_;
    NodePicker* picker_;
    QPlainTextEdit* text_;
    QString shown_;
};

} // namespace ui
