// The console's input: Up and Down go through the history, and Tab completes the names of commands.
#pragma once

#include <QLineEdit>
#include <QStringListModel>

namespace ui {

class CommandLine : public QLineEdit {
    Q_OBJECT

public:
    CommandLine();

    void setCommandNames(const QStringList& names) { names_.setStringList(names); }
    void remember(const QString& line);
    void takeOver(const CommandLine& former);

protected:
    bool event(QEvent* event) override;

private:
    bool complete();
    void recall(qsizetype step);

    QStringListModel names_;
    QCompleter* completer_;
    QStringList history_;
    qsizetype recalled_ = 0;
    QString draft_;
};

} // namespace ui
