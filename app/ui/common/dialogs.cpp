#include "ui/common/dialogs.h"

#include "ui/common/controls.h"

#include <QFileDialog>
#include <QMessageBox>

namespace ui {
namespace {

QFileDialog* makeFileDialog(QWidget* parent, const QString& title, const QStringList& filters,
                            QFileDialog::FileMode mode) {
    auto* dialog = new QFileDialog(parent, title);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setNameFilters(filters);
    dialog->setFileMode(mode);
    return dialog;
}

} // namespace

void askToOpenFile(QWidget* parent, const QString& title, const QStringList& filters,
                   std::function<void(const QString&)> onChosen) {
    QFileDialog* dialog = makeFileDialog(parent, title, filters, QFileDialog::ExistingFile);
    QObject::connect(dialog, &QFileDialog::fileSelected, parent, std::move(onChosen));
    dialog->open();
}

void askToOpenFiles(QWidget* parent, const QString& title, const QStringList& filters,
                    std::function<void(const QStringList&)> onChosen) {
    QFileDialog* dialog = makeFileDialog(parent, title, filters, QFileDialog::ExistingFiles);
    QObject::connect(dialog, &QFileDialog::filesSelected, parent, std::move(onChosen));
    dialog->open();
}

void askToSaveFile(QWidget* parent, const QString& title, const QStringList& filters,
                   std::function<void(const QString&)> onChosen, const QString& suggestedName) {
    QFileDialog* dialog = makeFileDialog(parent, title, filters, QFileDialog::AnyFile);
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    const auto useExtensionOf = [dialog](const QString& filter) {
        dialog->setDefaultSuffix(filter.section(u'.', -1).chopped(1));
    };
    useExtensionOf(filters.front());
    dialog->selectFile(suggestedName);
    QObject::connect(dialog, &QFileDialog::filterSelected, dialog, useExtensionOf);
    QObject::connect(dialog, &QFileDialog::fileSelected, parent, std::move(onChosen));
    dialog->open();
}

void askForReport(QWidget* parent, std::function<void(const QString&)> onChosen) {
    askToSaveFile(parent, Tr::tr("Save a report"),
                  {Tr::tr("A web page (*.html)"), Tr::tr("PDF (*.pdf)"), Tr::tr("Tables (*.csv)")},
                  std::move(onChosen));
}

void confirm(QWidget* parent, const QString& question, const QString& consequence, const QString& verb,
             std::function<void()> onYes, std::function<void()> onNo) {
    auto* box =
        new QMessageBox(QMessageBox::NoIcon, verb, question + u"\n\n"_s + consequence, QMessageBox::Cancel, parent);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->setTextFormat(Qt::PlainText);
    QPushButton* yes = box->addButton(verb, QMessageBox::AcceptRole);
    yes->setObjectName("confirm");
    box->setDefaultButton(QMessageBox::Cancel);
    QObject::connect(box, &QDialog::finished, parent, [box, yes, onYes = std::move(onYes), onNo = std::move(onNo)] {
        if (box->clickedButton() == yes) {
            onYes();
        } else {
            onNo();
        }
    });
    box->open();
}

} // namespace ui
