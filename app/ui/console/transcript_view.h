// Shows a transcript of commands and replies, and keeps its latest lines in view.
#pragma once

#include "state/common/transcript.h"

#include <QPlainTextEdit>

namespace ui {

class TranscriptView : public QPlainTextEdit {
    Q_OBJECT

public:
    TranscriptView(const state::Transcript& transcript, const char* name);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void scheduleAppend();
    void appendPending();
    void reload();

    const state::Transcript& transcript_;
    /// How many of the transcript's last lines are not in the document yet.
    std::size_t pendingCount_;
    bool isAppendScheduled_ = false;
};

} // namespace ui
