#include "ui/shell/lab_dialog.h"

#include "ui/common/controls.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QFileDialog>
#include <QFormLayout>
#include <QLineEdit>
#include <QSpinBox>
#include <QStandardPaths>

namespace ui {

LabDialog::LabDialog(const lab::Options& current, const QString& warning, QWidget* parent)
    : QDialog(parent), firstPort_(current.firstPort), primaries_(makeSpinBox("primaries", 1, lab::maxPrimaries)),
      replicas_(makeSpinBox("replicas", 0, lab::maxReplicas)), zones_(makeSpinBox("zones", 0, lab::maxZones)),
      nodeTimeout_(makeSpinBox("nodeTimeout", static_cast<int>(lab::shortestNodeTimeout.count()),
                               static_cast<int>(lab::longestNodeTimeout.count()), tr(" ms"))),
      engine_(new QComboBox), folder_(new QLineEdit) {
    setWindowTitle(tr("New lab"));
    setAttribute(Qt::WA_DeleteOnClose);
    setMinimumWidth(520);
    primaries_->setValue(current.primaries);
    replicas_->setValue(current.replicas);
    zones_->setValue(current.zones);
    zones_->setSpecialValueText(tr("none"));
    nodeTimeout_->setSingleStep(500);
    nodeTimeout_->setValue(static_cast<int>(current.nodeTimeout.value_or(lab::defaultNodeTimeout).count()));
    engine_->setEditable(true);
    engine_->lineEdit()->setObjectName("engine");
    engine_->addItem(u"lab-node"_s);
    for (const QString& program : {u"redis-server"_s, u"valkey-server"_s}) {
        if (!QStandardPaths::findExecutable(program).isEmpty()) {
            engine_->addItem(program);
        }
    }
    if (!current.engine.isEmpty()) {
        engine_->setCurrentText(current.engine);
    }
    folder_->setPlaceholderText(tr("nowhere: delete it on closing"));
    folder_->setAccessibleName(tr("Keep it in"));
    QPushButton* browse = makeButton(tr("Choose…"), "browse");
    browse->setAutoDefault(false);
    connect(browse, &QPushButton::clicked, this, [this] {
        if (const QString chosen = QFileDialog::getExistingDirectory(this, tr("Keep the lab in")); !chosen.isEmpty()) {
            folder_->setText(chosen);
        }
    });
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    QPushButton* start = makeButton(tr("Start"), "startLab", "main");
    buttons->addButton(start, QDialogButtonBox::AcceptRole);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);

    auto* form = new QFormLayout;
    form->addRow(tr("Primaries"), primaries_);
    form->addRow(tr("Replicas of each"), replicas_);
    form->addRow(tr("Zones"), zones_);
    form->addRow(tr("Node timeout"), nodeTimeout_);
    form->addRow(tr("Engine"), engine_);
    form->addRow(tr("Keep it in"), row({folder_, browse}));
    QVBoxLayout* layout = column(this, 14, 10);
    layout->addLayout(form);
    layout->addWidget(makeParagraph(warning, Tone::Muted));
    layout->addWidget(buttons);
    start->setDefault(true);
}

lab::Options LabDialog::options() const {
    return {.primaries = primaries_->value(),
            .replicas = replicas_->value(),
            .engine = engine_->currentText().trimmed(),
            .nodeTimeout = std::chrono::milliseconds(nodeTimeout_->value()),
            .firstPort = firstPort_,
            .folder = folder_->text().trimmed(),
            .zones = zones_->value()};
}

} // namespace ui
