#include "ui/console/transcript_view.h"

#include "ui/common/controls.h"
#include "widgets/theme/theme.h"

#include <QScrollBar>
#include <QTimer>

namespace ui {

using state::Transcript;

TranscriptView::TranscriptView(const Transcript& transcript, const char* name)
    : transcript_(transcript), pendingCount_(transcript.lines().size()) {
    setObjectName(name);
    setReadOnly(true);
    setFont(widgets::codeFont());
    setMaximumBlockCount(Transcript::maxLines);
    setMinimumHeight(40);
    setTextInteractionFlags(Qt::TextSelectableByMouse | Qt::TextSelectableByKeyboard);
    // The latest lines stay in view through a change of size.
    connect(verticalScrollBar(), &QScrollBar::rangeChanged, this, [this, end = 0](int /*min*/, int max) mutable {
        if (std::exchange(end, max) <= verticalScrollBar()->value()) {
            verticalScrollBar()->setValue(max);
        }
    });
    connect(&transcript, &Transcript::cleared, this, &TranscriptView::reload);
    connect(&transcript, &Transcript::lineAdded, this, [this] {
        ++pendingCount_;
        scheduleAppend();
    });
}

void TranscriptView::scheduleAppend() {
    // A migration adds hundreds of lines a second, which are worth laying out only in bulk and in view.
    if (isVisible() && !std::exchange(isAppendScheduled_, true)) {
        QTimer::singleShot(std::chrono::milliseconds(30), this, &TranscriptView::appendPending);
    }
}

void TranscriptView::reload() {
    clear();
    pendingCount_ = transcript_.lines().size();
    scheduleAppend();
}

void TranscriptView::showEvent(QShowEvent* event) {
    QPlainTextEdit::showEvent(event);
    appendPending();
}

void TranscriptView::appendPending() {
    isAppendScheduled_ = false;
    const auto& lines = transcript_.lines();
    const std::size_t count = std::min(std::exchange(pendingCount_, 0), lines.size());
    if (count == 0) {
        return;
    }
    QTextCursor cursor(document());
    cursor.movePosition(QTextCursor::End);
    cursor.beginEditBlock();
    for (std::size_t index = lines.size() - count; index < lines.size(); ++index) {
        QTextCharFormat format;
        format.setForeground(colourOf(lines[index].tone));
        cursor.insertText((cursor.atStart() ? u""_s : u"\n"_s) + lines[index].text, format);
    }
    cursor.endEditBlock();
    verticalScrollBar()->setValue(verticalScrollBar()->maximum());
}

} // namespace ui
