// Asks how to reach a cluster, and offers the saved connections.
#pragma once

#include "client/target.h"

#include <QDialog>

class QCheckBox;
class QComboBox;
class QFormLayout;
class QLabel;
class QLineEdit;

namespace ui {

class ConnectDialog : public QDialog {
    Q_OBJECT

public:
    ConnectDialog(const std::optional<client::Target>& current, QWidget* parent);

Q_SIGNALS:
    void chosen(const client::Target& target, bool saves);

private:
    QLineEdit* addField(const QString& label, const char* name, const QString& hint, QString client::Target::* field,
                        bool isFile = false);
    /// The rows from this one to the last so far are shown only while the box is ticked.
    void showRowsWith(QCheckBox* box, int firstRow);
    QLayout* makeSavedRow();
    void listSaved();
    void loadSaved();
    void load(const client::Target& target);
    void fillFromUrl();
    model::Result<client::Target> target() const;

    QFormLayout* form_;
    QComboBox* saved_;
    std::vector<client::Target> savedTargets_;
    QLineEdit* address_;
    QLineEdit* password_;
    QCheckBox* tls_;
    QLineEdit* mappings_;
    QLineEdit* zones_;
    QCheckBox* more_;
    QCheckBox* saves_;
    QLabel* error_;
    std::vector<std::pair<QLineEdit*, QString client::Target::*>> fields_;
};

} // namespace ui
