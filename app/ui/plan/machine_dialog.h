// Lets the user list machines and their prices, by typing them or from a CSV.
#pragma once

#include "model/scenario/machine.h"

#include <QDialog>

class QLabel;
class QLineEdit;
class QTableWidget;

namespace ui {

class MachineDialog : public QDialog {
    Q_OBJECT

public:
    MachineDialog(const model::MachineList& machines, QWidget* parent);

Q_SIGNALS:
    void machinesChosen(const model::MachineList& machines);

private:
    void load(const model::MachineList& machines);
    void openFile(const QString& path);
    void keepLastRowEmpty();
    void submit();

    QTableWidget* table_;
    QLineEdit* currency_;
    QLabel* problem_;
    /// As it was loaded, if no cell has been edited since.
    std::optional<model::MachineList> unedited_;
};

} // namespace ui
