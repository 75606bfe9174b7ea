#include "ui/lessons/schemes_view.h"

#include "files/survey.h"
#include "lab/workload.h"
#include "lessons/classroom.h"
#include "ui/common/dialogs.h"
#include "ui/common/controls.h"
#include "ui/common/table_view.h"
#include "widgets/slots/scheme_card.h"

#include <QComboBox>
#include <QInputDialog>
#include <QLineEdit>
#include <QSlider>

namespace ui {
namespace {

enum Source { Numbered, Incident, Typed, File };

constexpr std::size_t mostKeys = 100'000;

} // namespace

SchemesView::SchemesView(SourceController& bench)
    : bench_(bench), former_(makeSlider("formerNodes", tr("Nodes before"), 1, model::Partitioner::mostNodes, 4)),
      nodes_(makeSlider("laterNodes", tr("Nodes after"), 1, model::Partitioner::mostNodes, 5)), source_(new QComboBox),
      probe_(new QLineEdit(u"foobar"_s)), caption_(new Caption("schemesCaption")), summary_(new TableView("schemes")),
      ranges_(new TableView("ranges")) {
    source_->setObjectName("schemeKeys");
    source_->setAccessibleName(tr("Keys"));
    source_->addItems({tr("Numbered users"), tr("The 80% incident"), tr("Keys that I type…"), tr("Keys from a file…")});
    probe_->setObjectName("probe");
    probe_->setAccessibleName(tr("Follow one key"));
    probe_->setMaxLength(200);
    probe_->setFixedWidth(170);
    summary_->setToolTip(tr("Newest keys: how many of the last twentieth go to one node"));
    const auto number = [](int value) { return QString::number(value); };
    QHBoxLayout* cards = row({}, 8);
    for (std::size_t index = 0; index < model::schemeNames.size(); ++index) {
        cards->addWidget(cards_.emplace_back(new widgets::SchemeCard), 1);
    }
    ranges_->setFixedHeight(fontMetrics().height() * 4);
    QFrame* panel = makeFrame("panel");
    QVBoxLayout* layout = column(panel, 9, 4);
    layout->addLayout(row({caption_, makeLabel(probe_->accessibleName(), Tone::Muted), probe_}, 8));
    summary_->setFixedHeight(fontMetrics().height() * 8);
    layout->addWidget(summary_);
    layout->addWidget(ranges_);
    layout = column(this, 0, 8);
    layout->addLayout(row({withReadout(former_, number), withReadout(nodes_, number), source_}, 18));
    layout->addLayout(cards, 1);
    layout->addWidget(panel);

    connect(former_, &QSlider::valueChanged, this, &SchemesView::recompute);
    connect(nodes_, &QSlider::valueChanged, this, &SchemesView::recompute);
    connect(source_, &QComboBox::activated, this, &SchemesView::chooseKeys);
    connect(probe_, &QLineEdit::textChanged, this, &SchemesView::showTables);
}

void SchemesView::showEvent(QShowEvent* /*event*/) {
    keys_ ? recompute() : chooseKeys(Numbered);
}

void SchemesView::showChange(const model::SchemeChange& change) {
    std::exchange(reading_, {}).request_stop();
    source_->setCurrentIndex(Numbered);
    former_->setValue(static_cast<int>(change.formerNodes));
    nodes_->setValue(static_cast<int>(change.nodes));
    setKeys(model::numberedKeys(1, lessons::Classroom::numberedKeyCount + change.laterKeys), true, change.laterKeys);
}

void SchemesView::chooseKeys(int choice) {
    std::exchange(reading_, {}).request_stop();
    if (choice == Numbered) {
        setKeys(model::numberedKeys(1, lessons::Classroom::numberedKeyCount));
    } else if (choice == Incident) {
        model::Keys keys(lessons::Classroom::numberedKeyCount);
        std::ranges::generate(
            keys, [orders = lab::incident(80), index = 0]() mutable { return lab::keyOf(orders, index++); });
        setKeys(std::move(keys));
    } else if (choice == Typed) {
        auto* dialog = new QInputDialog(this);
        dialog->setAttribute(Qt::WA_DeleteOnClose);
        dialog->setOption(QInputDialog::UsePlainTextEditForTextInput);
        dialog->setWindowTitle(tr("Keys"));
        dialog->setLabelText(tr("One key on each line, the oldest first."));
        dialog->setTextValue(typed_);
        connect(dialog, &QInputDialog::textValueSelected, this, [this](const QString& text) {
            typed_ = text;
            QStringList lines;
            std::ranges::transform(text.split(u'\n'), std::back_inserter(lines),
                                   [](const QString& line) { return line.trimmed(); });
            lines.removeAll(QString());
            lines.removeDuplicates();
            model::Keys keys;
            std::ranges::transform(lines, std::back_inserter(keys), &QString::toStdString);
            setKeys(std::move(keys));
        });
        dialog->open();
    } else {
        askForFile(this, tr("Open a list of keys, an RDB file or a snapshot"), {tr("All files (*)")}, false,
                   std::bind_front(&SchemesView::read, this));
    }
}

void SchemesView::read(const QString& path) {
    caption_->setCaption(tr("Reading %1. Choose other keys to cancel.").arg(path));
    const std::stop_token stop = reading_.get_token();
    bench_.compute([path, stop] { return files::survey({path}, {.stop = stop}); },
                   [this, stop](const model::Result<model::Survey>& survey) {
                       if (stop.stop_requested()) {
                           return;
                       }
                       model::Keys keys;
                       if (survey) {
                           std::ranges::transform(survey->sample, std::back_inserter(keys), &model::SampledKey::name);
                       }
                       survey ? setKeys(std::move(keys), false)
                              : Q_EMIT bench_.complained(model::reason(survey.failure()));
                       recompute();
                   });
}

void SchemesView::hideEvent(QHideEvent* /*event*/) {
    std::exchange(reading_, {}).request_stop();
}

void SchemesView::setKeys(model::Keys keys, bool areInOrder, std::size_t laterKeys) {
    if (keys.empty() || keys.size() > mostKeys) {
        Q_EMIT bench_.complained(tr("This view takes from 1 to %1.").arg(model::countKeys(mostKeys)));
        return;
    }
    areInOrder_ = areInOrder;
    laterKeys_ = laterKeys;
    keys_ = std::make_shared<const model::Keys>(std::move(keys));
    recompute();
}

void SchemesView::recompute() {
    if (!keys_) {
        return;
    }
    bench_.computeNewest(
        backlog_,
        [keys = keys_, change = model::SchemeChange{static_cast<std::size_t>(former_->value()),
                                                    static_cast<std::size_t>(nodes_->value()), laterKeys_}] {
            return std::make_shared<const model::SchemeComparison>(model::compareSchemes(*keys, change));
        },
        [this](const auto& comparison) {
            comparison_ = comparison;
            present();
        });
}

void SchemesView::present() {
    for (std::size_t index = 0; index < cards_.size(); ++index) {
        cards_[index]->present({comparison_, &comparison_->placements[index]});
    }
    caption_->setCaption((areInOrder_ ? tr("%1, in order. A large dot is a key that moves.")
                                      : tr("A sample of %1. A large dot is a key that moves."))
                             .arg(model::countKeys(keys_->size())));
    showTables();
}

void SchemesView::showTables() {
    if (comparison_) {
        summary_->present(model::schemeTable(*comparison_, probe_->text().toStdString(), areInOrder_));
        ranges_->present(model::rangeTable(*comparison_));
    }
}

} // namespace ui
