#include "ui/common/map_bar.h"

#include "model/topology/load.h"
#include "ui/common/binding.h"
#include "ui/common/controls.h"
#include "widgets/cards/shard_grid.h"
#include "widgets/slots/legend.h"
#include "widgets/theme/theme.h"
#include "wire/quoting.h"

#include <QButtonGroup>
#include <QLineEdit>
#include <QShortcut>

namespace ui {
namespace {

void changeOptions(widgets::ShardGrid& grid, const std::function<void(model::MapOptions&)>& change) {
    model::MapOptions options = grid.options();
    change(options);
    grid.setOptions(options);
}

/// A key in quotes is read as redis-cli reads it, which is the way to type any byte.
std::string keyIn(const QString& typed) {
    const auto words = wire::splitWords(typed.toStdString());
    return typed.startsWith(u'"') && words && words->size() == 1 ? words->front() : typed.toStdString();
}

} // namespace

MapBar::MapBar(widgets::ShardGrid& grid, state::ViewState::Maps& maps)
    : grid_(grid), legend_(new widgets::Legend), colours_(new QButtonGroup(this)) {
    grid.setOptions(maps.options);
    connect(&grid, &widgets::ShardGrid::optionsChanged, this, [&grid, &maps] { maps.options = grid.options(); });

    QPushButton* fullGrid = makeButton(tr("Grid"), "grid");
    fullGrid->setCheckable(true);
    fullGrid->setChecked(!maps.options.packed);
    fullGrid->setToolTip(tr("Show all 128 × 128 slots on every map, each in a place of its own"));
    connect(fullGrid, &QPushButton::toggled, this,
            [this](bool on) { changeOptions(grid_, [on](model::MapOptions& options) { options.packed = !on; }); });

    QPushButton* zoomOut = makeButton(u"−"_s, "zoomOut");
    QPushButton* zoomIn = makeButton(u"+"_s, "zoomIn");
    zoomOut->setShortcut(QKeySequence::ZoomOut);
    zoomIn->setShortcut(QKeySequence::ZoomIn);
    zoomOut->setAccessibleName(tr("Zoom out"));
    zoomIn->setAccessibleName(tr("Zoom in"));
    zoomOut->setToolTip(tr("Zoom out (mouse wheel)"));
    zoomIn->setToolTip(tr("Zoom in (mouse wheel). Hold Shift and drag to move the view."));
    connect(zoomOut, &QPushButton::clicked, this, [this] { grid_.zoomBy(0.5); });
    connect(zoomIn, &QPushButton::clicked, this, [this] { grid_.zoomBy(2); });

    QLayout* colours = makeColourChoice();
    QHBoxLayout* layout = row({fullGrid, zoomOut, zoomIn, makeKeyFinder(maps.searchedKey), legend_}, 4);
    layout->insertLayout(0, colours);
    layout->insertSpacing(1, 8);
    layout->insertSpacing(5, 8);
    layout->setStretchFactor(legend_, 1);
    setLayout(layout);
    layout->setSizeConstraint(QLayout::SetNoConstraint);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    hiddenWhenNarrow_ = {{colours->itemAt(0)->widget()}, {zoomOut, zoomIn}, {fullGrid}};
}

void MapBar::hideWhatDoesNotFit() {
    for (const QWidgetList& group : hiddenWhenNarrow_) {
        std::ranges::for_each(group, &QWidget::show);
    }
    for (auto group = hiddenWhenNarrow_.begin();
         group != hiddenWhenNarrow_.end() && layout()->minimumSize().width() > width(); ++group) {
        std::ranges::for_each(*group, &QWidget::hide);
    }
}

void MapBar::showLegend() {
    legend_->present(grid_.options().metric, grid_.scale());
}

void MapBar::chooseColours(std::optional<model::Metric> metric) {
    buttonFor(metric)->setChecked(true);
}

QAbstractButton* MapBar::buttonFor(std::optional<model::Metric> metric) const {
    return colours_->buttons().at(metric ? static_cast<qsizetype>(*metric) : std::ssize(model::allMetrics));
}

void MapBar::offerRatesOf(const model::Snapshot& cluster) {
    for (const model::Metric metric : {model::Metric::Requests, model::Metric::Cpu}) {
        offerMetric(metric, model::totalLoad(cluster, metric) > 0);
    }
}

void MapBar::offerRequests(bool isOffered) {
    offerMetric(model::Metric::Requests, isOffered);
}

void MapBar::offerMetric(model::Metric metric, bool isOffered) {
    QAbstractButton* button = buttonFor(metric);
    if (const bool isHidden = !isOffered && !button->isChecked(); button->isHidden() != isHidden) {
        button->setHidden(isHidden);
        hideWhatDoesNotFit();
    }
}

QLayout* MapBar::makeColourChoice() {
    using model::Metric;
    const std::tuple<QString, const char*, std::optional<Metric>> choices[] = {
        {tr("keys"), "byKeys", Metric::Keys},
        {tr("bytes"), "byBytes", Metric::Bytes},
        {tr("traffic"), "byTraffic", Metric::Traffic},
        {tr("requests"), "byRequests", Metric::Requests},
        {tr("CPU"), "byCpu", Metric::Cpu},
        {tr("owner"), "byOwner", std::nullopt}};
    QHBoxLayout* layout = row({makeLabel(tr("Show"), Tone::Muted)}, 4);
    for (const auto& [title, name, metric] : choices) {
        QPushButton* button = makeButton(title, name);
        if (metric == Metric::Traffic) {
            button->setToolTip(tr("The bytes that each slot’s requests and replies carry"));
        } else if (metric == Metric::Requests) {
            button->setToolTip(tr("How many requests each slot gets"));
        }
        button->setCheckable(true);
        button->setChecked(metric == grid_.options().metric);
        colours_->addButton(button);
        layout->addWidget(button);
        if (metric > Metric::Traffic) {
            button->hide();
        }
        connect(button, &QPushButton::toggled, this, [this, chosen = metric](bool on) {
            changeOptions(grid_, [&](model::MapOptions& options) { options.metric = on ? chosen : options.metric; });
        });
    }
    return layout;
}

QWidget* MapBar::makeKeyFinder(QString& searchedKey) {
    auto* finder = new QLineEdit;
    finder->setObjectName("findKey");
    finder->setAccessibleName(tr("Find a key’s slot"));
    finder->setPlaceholderText(finder->accessibleName());
    finder->setClearButtonEnabled(true);
    finder->setFixedWidth(10 * fontMetrics().height());
    storeIn(finder, searchedKey);
    connect(finder, &QLineEdit::textChanged, this, [this](const QString& typed) {
        if (const std::string key = keyIn(typed); typed.isEmpty()) {
            changeOptions(grid_, [](model::MapOptions& options) { options.highlight.reset(); });
        } else {
            grid_.highlightSlot({wire::slotOf(key), model::displayBytes(key)});
        }
    });
    new QShortcut(QKeySequence::Find, this, finder, [finder] {
        finder->setFocus();
        finder->selectAll();
    });
    return finder;
}

} // namespace ui
