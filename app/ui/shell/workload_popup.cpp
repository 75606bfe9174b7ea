#include "ui/shell/workload_popup.h"

#include "ui/common/binding.h"
#include "ui/common/controls.h"
#include "widgets/theme/theme.h"

#include <QComboBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QSpinBox>

namespace ui {

using lab::Workload;
using state::WorkloadController;

WorkloadPopup::WorkloadPopup(WorkloadController& workloads, QWidget* parent)
    : QFrame(parent, Qt::Popup), edits_(workloads.form), form_(new QFormLayout), kind_(new QComboBox),
      pattern_(new QLineEdit), tagged_(makeSpinBox("tagged", 0, 100, tr("%"))),
      count_(makeSpinBox("count", 1, Workload::maxKeys)),
      valueBytes_(makeSpinBox("valueBytes", 0, Workload::maxValueBytes, tr(" bytes"))),
      rate_(makeSpinBox("rate", 1, Workload::maxPerSecond, tr(" a second"))), preview_(makeParagraph()),
      start_(makeButton(tr("Start"), "startWorkload", "main")) {
    setProperty("role", u"panel"_s);
    setFixedWidth(380);
    kind_->setObjectName("workloadKind");
    for (const lab::WorkloadPreset& preset : lab::workloadPresets()) {
        kind_->addItem(Tr::tr(preset.title));
    }
    pattern_->setObjectName("pattern");
    pattern_->setFont(widgets::codeFont());
    preview_->setMinimumHeight(fontMetrics().height() * 3);
    preview_->setAlignment(Qt::AlignTop);
    QLabel* summary = makeParagraph();
    QPushButton* stop = makeButton(tr("Stop"), "stopWorkload");

    form_->addRow(tr("Kind"), kind_);
    form_->addRow(tr("Key pattern"), pattern_);
    form_->addRow(tr("With the tag"), tagged_);
    form_->addRow(tr("Count"), count_);
    form_->addRow(tr("Value size"), valueBytes_);
    form_->addRow(tr("Rate"), rate_);
    QVBoxLayout* layout = column(this, 12, 8);
    layout->addLayout(form_);
    layout->addWidget(preview_);
    layout->addWidget(summary);
    layout->addLayout(row({nullptr, stop, start_}));

    showForm();
    storeIn(kind_, edits_.preset);
    const auto preset = [this] { return lab::workloadPresets()[static_cast<std::size_t>(edits_.preset)]; };
    connect(kind_, &QComboBox::currentIndexChanged, this, [this, preset] {
        edits_.workload = preset().workload;
        showForm();
    });
    connect(pattern_, &QLineEdit::textChanged, this, &WorkloadPopup::storeEdits);
    for (const QSpinBox* box : {tagged_, count_, valueBytes_, rate_}) {
        connect(box, &QSpinBox::valueChanged, this, &WorkloadPopup::storeEdits);
    }
    connect(start_, &QPushButton::clicked, this, [this, &workloads, preset] {
        storeEdits();
        workloads.start(preset().title, edits_.workload);
        hide();
    });
    connect(stop, &QPushButton::clicked, this, [this, &workloads] {
        workloads.stop();
        hide();
    });
    follow(workloads, &WorkloadController::changed, this, [&workloads, summary, stop] {
        setTextOrHide(summary, workloads.summary());
        stop->setEnabled(!workloads.title().isEmpty());
    });
}

void WorkloadPopup::storeEdits() {
    edits_.workload = {edits_.workload.kind, pattern_->text().toStdString(),
                       count_->value(),      valueBytes_->value(),
                       rate_->value(),       tagged_->value()};
    preview();
}

void WorkloadPopup::showForm() {
    // A copy, because each field that is set stores all of them again.
    const Workload workload = edits_.workload;
    form_->setRowVisible(tagged_, workload.kind == Workload::Kind::HotTag);
    tagged_->setValue(workload.taggedPercent);
    count_->setValue(workload.count);
    valueBytes_->setValue(workload.valueBytes);
    rate_->setValue(workload.perSecond);
    pattern_->setText(QString::fromStdString(workload.pattern));
    preview();
    adjustSize();
}

void WorkloadPopup::preview() {
    const Workload& workload = edits_.workload;
    const auto valid = lab::validate(workload);
    const auto key = [&](int index) { return model::displayBytes(lab::keyOf(workload, index)); };
    start_->setEnabled(static_cast<bool>(valid));
    setTone(preview_, valid ? Tone::Muted : Tone::Bad);
    if (!valid) {
        preview_->setText(model::reason(valid.failure()));
    } else if (workload.kind == Workload::Kind::BigKey) {
        preview_->setText(tr("Adds that many members to the set %1, and then goes on using them.").arg(key(0)));
    } else if (workload.kind == Workload::Kind::HotTag) {
        preview_->setText(tr("Writes that many keys. Those with the tag all go to one node. A key that already "
                             "exists without the tag is renamed."));
    } else if (workload.kind == Workload::Kind::HotKey) {
        preview_->setText(tr("Writes the keys from %1 to %2. Half of the requests then read the first of them.")
                              .arg(key(0), key(workload.count - 1)));
    } else {
        preview_->setText(tr("Writes the keys from %1 to %2, and then goes on reading and rewriting them.")
                              .arg(key(0), key(workload.count - 1)));
    }
}

} // namespace ui
