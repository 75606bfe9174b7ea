// Typed commands, sent to a chosen node or by key, with each hop and error explained.
#pragma once

#include "state/source/source_controller.h"

#include <QWidget>

#include <deque>

class QPushButton;

namespace ui {

class CommandLine;
class NodePicker;
class TranscriptView;

class Console : public QWidget {
    Q_OBJECT

public:
    explicit Console(SourceController& bench);

    /// Shows what an experiment sent.
    void showExchanges(const QString& title, const model::Exchanges& exchanges);
    void focusInput();
    /// Goes on from one that was made in another language or size of type.
    void takeOver(const Console& former);

private:
    void submit();
    /// Asks first if the command could stall a production server.
    void sendNext();
    void sendFirst();
    void showAnswer(const model::Command& command, const model::Exchanges& exchanges);

    SourceController& bench_;
    TranscriptView* transcript_;
    CommandLine* input_;
    NodePicker* addressee_;
    QPushButton* suggestion_;
    QString suggestedLine_;
    QString lastTitle_;
    /// The first is on its way.
    std::deque<std::pair<model::Command, std::optional<model::NodeId>>> queue_;
};

} // namespace ui
