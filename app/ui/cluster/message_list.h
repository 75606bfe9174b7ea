// The latest frames of the bus, and one of them decoded.
#pragma once

#include "state/source/source_controller.h"

#include <QWidget>

class QPlainTextEdit;
class QTreeWidget;

namespace ui {

class MessageList : public QWidget {
    Q_OBJECT

public:
    explicit MessageList(SourceController& bench);

    void decode(const model::Event& message);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void refill();

    SourceController& bench_;
    QTreeWidget* table_;
    QPlainTextEdit* fields_;
    model::Events listed_; // newest first
    std::shared_ptr<const model::Frame> decoded_;
};

} // namespace ui
