// The console's input: Up and Down go through the history, and Tab completes the names of commands.
#pragma once

#include <QLineEdit>
#include <QStringListModel>

namespace ui {

class CommandLine : public QLineEdit {
    Q_OBJECT

public:
    /// `history` has the oldest line first, and must outlive this.
    explicit CommandLine(const QStringList& history);

    void setCommandNames(const QStringList& names) { names_.setStringList(names); }
    /// Empties the line, and makes Up start from the latest one again.
    void reset();

protected:
    bool event(QEvent* event) override;

private:
    bool complete();
    void recall(qsizetype step);

    QStringListModel names_;
    QCompleter* completer_;
    const QStringList& history_;
    qsizetype recalled_;
    QString draft_;
};

} // namespace ui
