#include "ui/console/command_line.h"

#include "widgets/theme/theme.h"

#include <QAbstractItemView>
#include <QCompleter>
#include <QKeyEvent>

namespace ui {

CommandLine::CommandLine(const QStringList& history)
    : completer_(new QCompleter(&names_, this)), history_(history), recalled_(history.size()) {
    constexpr int maxLineLength = 1'000'000;
    setMaxLength(maxLineLength);
    setFont(widgets::codeFont());
    setAccessibleName(tr("Command"));
    setPlaceholderText(tr("GET user:1   (Tab completes, ↑ recalls)"));
    completer_->setWidget(this);
    completer_->setCaseSensitivity(Qt::CaseInsensitive);
    completer_->popup()->setFont(font());
    connect(completer_, qOverload<const QString&>(&QCompleter::activated), this,
            [this](const QString& name) { setText(name + u' '); });
    connect(this, &QLineEdit::textEdited, completer_->popup(), &QWidget::hide);
}

void CommandLine::reset() {
    clear();
    recalled_ = history_.size();
}

bool CommandLine::event(QEvent* event) {
    if (event->type() != QEvent::KeyPress) {
        return QLineEdit::event(event);
    }
    const int key = static_cast<QKeyEvent*>(event)->key();
    if (completer_->popup()->isVisible() && (key == Qt::Key_Return || key == Qt::Key_Enter || key == Qt::Key_Tab)) {
        // The completer's popup uses these keys to choose a name.
        event->ignore();
        return false;
    }
    if (key == Qt::Key_Up || key == Qt::Key_Down) {
        recall(key == Qt::Key_Up ? -1 : 1);
        return true;
    }
    return (key == Qt::Key_Tab && complete()) || QLineEdit::event(event);
}

bool CommandLine::complete() {
    completer_->setCompletionPrefix(text());
    if (text().isEmpty() || completer_->completionCount() == 0) {
        return false;
    }
    if (completer_->completionCount() == 1) {
        setText(completer_->currentCompletion() + u' ');
    } else {
        completer_->complete();
        completer_->popup()->setCurrentIndex(completer_->completionModel()->index(0, 0));
    }
    return true;
}

void CommandLine::recall(qsizetype step) {
    if (recalled_ == history_.size()) {
        draft_ = text();
    }
    recalled_ = std::clamp<qsizetype>(recalled_ + step, 0, history_.size());
    setText(history_.value(recalled_, draft_));
}

} // namespace ui
