// Questions to the user that do not block the window's thread.
#pragma once

#include <QWidget>

namespace ui {

void askToOpenFile(QWidget* parent, const QString& title, const QStringList& filters,
                   std::function<void(const QString&)> onChosen);
void askToOpenFiles(QWidget* parent, const QString& title, const QStringList& filters,
                    std::function<void(const QStringList&)> onChosen);
/// A name with no extension gets that of the chosen filter, so each filter must end as "PDF (*.pdf)" does.
void askToSaveFile(QWidget* parent, const QString& title, const QStringList& filters,
                   std::function<void(const QString&)> onChosen, const QString& suggestedName = {});

/// Asks where to save an HTML, PDF or CSV report.
void askForReport(QWidget* parent, std::function<void(const QString&)> onChosen);

/// Calls `onYes` if the user presses the button labelled `verb`, and otherwise `onNo`.
void confirm(
    QWidget* parent, const QString& question, const QString& consequence, const QString& verb,
    std::function<void()> onYes, std::function<void()> onNo = [] {});

} // namespace ui
