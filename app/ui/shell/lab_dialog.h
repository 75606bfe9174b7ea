// Asks for the shape, engine and folder of a new lab.
#pragma once

#include "lab/options.h"

#include <QDialog>

class QComboBox;
class QLineEdit;
class QSpinBox;

namespace ui {

class LabDialog : public QDialog {
    Q_OBJECT

public:
    /// `warning` says what becomes of the present lab.
    LabDialog(const lab::Options& current, const QString& warning, QWidget* parent);

    lab::Options options() const;

private:
    std::uint16_t firstPort_;
    QSpinBox* primaries_;
    QSpinBox* replicas_;
    QSpinBox* zones_;
    QSpinBox* nodeTimeout_;
    QComboBox* engine_;
    QLineEdit* folder_;
};

} // namespace ui
