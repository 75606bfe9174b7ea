// The end of one node's log, kept up to date while it is in view.
#pragma once

#include "state/source/source_controller.h"

#include <QWidget>

class QPlainTextEdit;

namespace ui {

class NodePicker;

class LogView : public QWidget {
    Q_OBJECT

public:
    explicit LogView(SourceController& bench);

    void setNode(const model::NodeId& node);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void reload();

    SourceController& bench_;
    NodePicker* picker_;
    QPlainTextEdit* text_;
    QString shown_;
};

} // namespace ui
