#include "ui/console/transcript_view.h"

#include "widgets/theme/theme.h"

#include <QScrollBar>
#include <QTimer>

namespace ui {
namespace {

constexpr std::size_t maxLines = 2000;

} // namespace

TranscriptView::TranscriptView(const char* name) {
    setObjectName(name);
    setReadOnly(true);
    setFont(widgets::codeFont());
    setMaximumBlockCount(maxLines);
    setMinimumHeight(40);
    setTextInteractionFlags(Qt::TextSelectableByMouse | Qt::TextSelectableByKeyboard);
    // The latest lines stay in view through a change of size.
    connect(verticalScrollBar(), &QScrollBar::rangeChanged, this, [this, end = 0](int /*least*/, int max) mutable {
        if (std::exchange(end, max) <= verticalScrollBar()->value()) {
            verticalScrollBar()->setValue(max);
        }
    });
}

void TranscriptView::addLine(const QString& text, Tone tone) {
    lines_.emplace_back(text, tone);
    if (lines_.size() > maxLines) {
        lines_.pop_front();
    }
    ++pendingCount_;
    // A migration adds hundreds of lines a second, which are worth laying out only in bulk and in view.
    if (isVisible() && !std::exchange(isAppendScheduled_, true)) {
        QTimer::singleShot(std::chrono::milliseconds(30), this, &TranscriptView::appendPending);
    }
}

void TranscriptView::addExchanges(const model::Exchanges& exchanges, const model::Snapshot& snapshot) {
    for (auto exchange = exchanges.begin(); exchange != exchanges.end(); ++exchange) {
        const QString prompt =
            (exchange->serverName.isEmpty() ? snapshot.nameOf(exchange->endpoint) : exchange->serverName) + u"> "_s;
        const QString indent(std::min<qsizetype>(prompt.size(), 4), u' ');
        addLine(prompt + model::displayCommand(exchange->command), Tone::Plain);
        QString reply = indent + model::displayReply(model::withoutSecrets(*exchange)).replace(u'\n', u'\n' + indent);
        const auto redirect = model::redirectIn(exchange->reply, exchange->endpoint);
        if (redirect && exchange + 1 != exchanges.end() && exchange[1].endpoint == redirect->to) {
            reply += u"  "_s + tr("→ followed to %1").arg(snapshot.nameOf(redirect->to));
        }
        addLine(reply, redirect ? Tone::Warning : exchange->reply.failed() ? Tone::Bad : Tone::Muted);
    }
}

void TranscriptView::takeOver(const TranscriptView& former) {
    for (const auto& [text, tone] : former.lines_) {
        addLine(text, tone);
    }
}

void TranscriptView::reset() {
    lines_.clear();
    pendingCount_ = 0;
    clear();
}

void TranscriptView::changeEvent(QEvent* event) {
    QPlainTextEdit::changeEvent(event);
    if (event->type() == QEvent::StyleChange) {
        clear();
        pendingCount_ = lines_.size();
        appendPending();
    }
}

void TranscriptView::showEvent(QShowEvent* event) {
    QPlainTextEdit::showEvent(event);
    appendPending();
}

void TranscriptView::appendPending() {
    isAppendScheduled_ = false;
    const std::size_t count = std::min(std::exchange(pendingCount_, 0), lines_.size());
    if (count == 0) {
        return;
    }
    QTextCursor cursor(document());
    cursor.movePosition(QTextCursor::End);
    cursor.beginEditBlock();
    for (std::size_t index = lines_.size() - count; index < lines_.size(); ++index) {
        QTextCharFormat format;
        format.setForeground(colourOf(lines_[index].second));
        cursor.insertText((cursor.atStart() ? u""_s : u"\n"_s) + lines_[index].first, format);
    }
    cursor.endEditBlock();
    verticalScrollBar()->setValue(verticalScrollBar()->maximum());
}

} // namespace ui
