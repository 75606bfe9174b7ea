// Commands and replies as lines of plain text, the latest few thousand of them.
#pragma once

#include "model/base/reply.h"
#include "model/topology/snapshot.h"
#include "ui/common/controls.h"

#include <QPlainTextEdit>

#include <deque>

namespace ui {

class TranscriptView : public QPlainTextEdit {
    Q_OBJECT

public:
    explicit TranscriptView(const char* name);

    void addLine(const QString& text, Tone tone);
    /// A redirect is marked as followed if the next exchange is with the node that it names.
    void addExchanges(const model::Exchanges& exchanges, const model::Snapshot& snapshot);
    void takeOver(const TranscriptView& former);
    void reset();

protected:
    void changeEvent(QEvent* event) override;
    void showEvent(QShowEvent* event) override;

private:
    void appendPending();

    std::deque<std::pair<QString, Tone>> lines_;
    std::size_t pendingCount_ = 0;
    bool isAppendScheduled_ = false;
};

} // namespace ui
