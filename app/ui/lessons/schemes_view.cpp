#include "ui/lessons/schemes_view.h"

#include "ui/common/binding.h"
#include "ui/common/controls.h"
#include "ui/common/dialogs.h"
#include "ui/common/table_view.h"
#include "widgets/slots/scheme_card.h"

#include <QComboBox>
#include <QInputDialog>
#include <QLineEdit>
#include <QSlider>

namespace ui {

using state::SchemeController;

SchemesView::SchemesView(SchemeController& schemes, QString& followedKey)
    : schemes_(schemes),
      nodesBefore_(makeSlider("formerNodes", tr("Nodes before"), 1, model::Partitioner::maxNodes, 4)),
      nodesAfter_(makeSlider("laterNodes", tr("Nodes after"), 1, model::Partitioner::maxNodes, 5)),
      keySource_(new QComboBox), followedKey_(new QLineEdit), caption_(new Caption("schemesCaption")),
      summary_(new TableView("schemes")), ranges_(new TableView("ranges")) {
    keySource_->setObjectName("schemeKeys");
    keySource_->setAccessibleName(tr("Keys"));
    keySource_->addItems(
        {tr("Numbered users"), tr("Orders, most under one tag"), tr("Keys that I type…"), tr("Keys from a file…")});
    followedKey_->setObjectName("probe");
    followedKey_->setAccessibleName(tr("Follow one key"));
    followedKey_->setMaxLength(200);
    followedKey_->setFixedWidth(170);
    summary_->setToolTip(tr("Newest keys: the largest share of the newest 5% of the keys that goes to one node"));
    const auto number = [](int value) { return QString::number(value); };
    QHBoxLayout* cards = row({}, 8);
    for (std::size_t index = 0; index < model::schemeNames.size(); ++index) {
        cards->addWidget(cards_.emplace_back(new widgets::SchemeCard), 1);
    }
    ranges_->setFixedHeight(fontMetrics().height() * 4);
    QFrame* panel = makeFrame("panel");
    QVBoxLayout* layout = column(panel, 9, 4);
    layout->addLayout(row({caption_, makeLabel(followedKey_->accessibleName(), Tone::Muted), followedKey_}, 8));
    summary_->setFixedHeight(fontMetrics().height() * 8);
    layout->addWidget(summary_);
    layout->addWidget(ranges_);
    layout = column(this, 0, 8);
    layout->addLayout(row({withReadout(nodesBefore_, number), withReadout(nodesAfter_, number), keySource_}, 18));
    layout->addLayout(cards, 1);
    layout->addWidget(panel);

    storeIn(followedKey_, followedKey);
    follow(schemes, &SchemeController::changed, this, &SchemesView::present);
    connect(nodesBefore_, &QSlider::valueChanged, this,
            [this](int count) { schemes_.setNodeCounts(static_cast<std::size_t>(count), schemes_.change().nodes); });
    connect(nodesAfter_, &QSlider::valueChanged, this, [this](int count) {
        schemes_.setNodeCounts(schemes_.change().formerNodes, static_cast<std::size_t>(count));
    });
    connect(keySource_, &QComboBox::activated, this, &SchemesView::chooseKeys);
    connect(followedKey_, &QLineEdit::textChanged, this, &SchemesView::showTables);
}

void SchemesView::showEvent(QShowEvent* /*event*/) {
    if (schemes_.keyCount() == 0) {
        schemes_.useNumberedKeys();
    }
}

void SchemesView::chooseKeys(int choice) {
    using enum SchemeController::KeySource;
    switch (static_cast<SchemeController::KeySource>(choice)) {
    case Numbered:
        schemes_.useNumberedKeys();
        break;
    case Incident:
        schemes_.useIncidentKeys();
        break;
    case Typed:
        askForTypedKeys();
        break;
    case File:
        askToOpenFile(this, tr("Open a list of keys, an RDB file or a snapshot"), {tr("All files (*)")},
                      std::bind_front(&SchemeController::readKeys, &schemes_));
        // The user may cancel the dialog, so the box names the keys in use until others are chosen.
        showKeySource();
        break;
    }
}

void SchemesView::showKeySource() {
    const bool isReading = !schemes_.readingPath().isEmpty();
    keySource_->setCurrentIndex(static_cast<int>(isReading ? SchemeController::KeySource::File : schemes_.keySource()));
}

void SchemesView::askForTypedKeys() {
    auto* dialog = new QInputDialog(window());
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setOption(QInputDialog::UsePlainTextEditForTextInput);
    dialog->setWindowTitle(tr("Keys"));
    dialog->setLabelText(tr("One key on each line, the oldest first."));
    dialog->setTextValue(schemes_.typedKeys());
    connect(dialog, &QInputDialog::textValueSelected, &schemes_, &SchemeController::useTypedKeys);
    connect(dialog, &QDialog::rejected, this, &SchemesView::showKeySource);
    dialog->open();
}

void SchemesView::present() {
    nodesBefore_->setValue(static_cast<int>(schemes_.change().formerNodes));
    nodesAfter_->setValue(static_cast<int>(schemes_.change().nodes));
    showKeySource();
    if (!schemes_.readingPath().isEmpty()) {
        caption_->setCaption(tr("Reading %1. Choose other keys to cancel.").arg(schemes_.readingPath()));
        return;
    }
    const auto& comparison = schemes_.comparison();
    if (!comparison) {
        return;
    }
    for (std::size_t index = 0; index < cards_.size(); ++index) {
        cards_[index]->present({comparison, &comparison->placements[index]});
    }
    caption_->setCaption((schemes_.areKeysInOrder() ? tr("%1, in order. A large dot is a key that moves.")
                                                    : tr("A sample of %1. A large dot is a key that moves."))
                             .arg(model::countKeys(schemes_.keyCount())));
    showTables();
}

void SchemesView::showTables() {
    if (const auto& comparison = schemes_.comparison()) {
        summary_->present(
            model::schemeTable(*comparison, followedKey_->text().toStdString(), schemes_.areKeysInOrder()));
        ranges_->present(model::rangeTable(*comparison));
    }
}

} // namespace ui
