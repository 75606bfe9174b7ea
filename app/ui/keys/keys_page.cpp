#include "ui/keys/keys_page.h"

#include "model/survey/sample_lookup.h"
#include "model/traffic/traffic_words.h"
#include "ui/changes/change_prompts.h"
#include "ui/common/binding.h"
#include "ui/common/controls.h"
#include "ui/common/finding_list.h"
#include "ui/common/map_bar.h"
#include "ui/common/table_view.h"
#include "ui/keys/retag_panel.h"
#include "ui/keys/survey_bar.h"
#include "ui/keys/traffic_panel.h"
#include "widgets/cards/shard_grid.h"
#include "widgets/charts/treemap.h"

#include <QSplitter>
#include <QTabWidget>

namespace ui {
namespace {

using model::Survey;
using Remedy = model::Finding::Remedy;

constexpr std::size_t tagsTable = 0;
constexpr std::size_t patternsTable = 1;
constexpr std::size_t slotsTable = 2;

const Survey& surveyOrEmpty(const model::SurveyPtr& survey) {
    static const Survey none;
    return survey ? *survey : none;
}

} // namespace

KeysPage::KeysPage(state::WindowState& state)
    : state_(state), surveys_(state.surveys), treemap_(new widgets::Treemap),
      grid_(new widgets::ShardGrid(state.player)), mapBar_(new MapBar(*grid_, state.view.keys.maps)),
      tabs_(new QTabWidget), growth_(new TableView("growth")), traffic_(new TrafficPanel(state)),
      retag_(new RetagPanel(state)), findings_(new FindingList(tr("Findings"))),
      method_(makeParagraph({}, Tone::Muted)) {
    for (const char* name : {"tags", "patterns", "slots", "biggestKeys", "nodes", "expiry"}) {
        tabs_->addTab(tables_.emplace_back(new TableView(name)), {});
        connect(tables_.back(), &TableView::rowChosen, this, &KeysPage::showRow);
    }
    tabs_->addTab(traffic_, tr("Traffic"));
    tabs_->addTab(retag_, tr("Try another tag"));
    tabs_->addTab(growth_, tr("Growth"));
    method_->setObjectName("method");

    auto* maps = new QWidget;
    QVBoxLayout* layout = column(maps, 0);
    layout->addWidget(mapBar_);
    QHBoxLayout* pictures = row({treemap_, grid_}, 8);
    pictures->setStretchFactor(treemap_, 4);
    pictures->setStretchFactor(grid_, 5);
    layout->addLayout(pictures, 1);
    QFrame* details = inPanel(tabs_);
    QFrame* side = makeFrame("panel");
    side->setMinimumWidth(18 * fontMetrics().height());
    layout = column(side, 9);
    layout->addWidget(findings_, 1);
    layout->addWidget(method_);
    layout = column(this, 8, 8);
    layout->addWidget(new SurveyBar(state));
    layout->addWidget(split("keysColumns", Qt::Horizontal,
                            {split("keysRows", Qt::Vertical, {maps, details}, {360, 260}, {1, 1}), side}, {956, 300},
                            {1, 1}),
                      1);

    storeIn(tabs_, state.view.keys.tab);
    connect(&surveys_, &state::SurveyController::changed, this, &KeysPage::present);
    connect(growth_, &TableView::rowChosen, this, &KeysPage::showRow);
    connect(tabs_, &QTabWidget::currentChanged, this, &KeysPage::showMaps);
    connect(tabs_, &QTabWidget::currentChanged, this, &KeysPage::showMethod);
    connect(traffic_, &TrafficPanel::rowChosen, this, &KeysPage::showRow);
    connect(&state.traffic, &state::TrafficController::changed, this, &KeysPage::colourByTraffic);
    connect(&state.traffic, &state::TrafficController::listeningRequested, this, &KeysPage::nameBusyKeys);
    connect(retag_, &RetagPanel::spreadChanged, this, &KeysPage::showMaps);
    connect(grid_, &widgets::ShardGrid::optionsChanged, this, &KeysPage::showMaps);
    connect(grid_, &widgets::ShardGrid::slotClicked, this,
            [this](const model::NodeId&, model::Slot slot) { state_.view.highlight({slot}); });
    connect(grid_, &widgets::ShardGrid::selectionDropped, this,
            [this](const model::NodeId& target) { state_.labActions.moveSlots(grid_->options().selected, target); });
    connect(treemap_, &widgets::Treemap::patternChosen, this, &KeysPage::showPattern);
    connect(treemap_, &widgets::Treemap::tagChosen, this, [this](model::Slot slot, const QString& label) {
        tabs_->setCurrentWidget(tables_[tagsTable]);
        state_.view.highlight({slot, label});
    });
    connect(&state.view, &state::ViewState::highlighted, this, &KeysPage::showSelection);
    connect(findings_, &FindingList::remedyChosen, this, &KeysPage::applyRemedy);
    // A lesson's panel needs the room, and an exercise hides the findings anyway.
    follow(state.lessonController, &state::LessonController::changed, side, [this, side] {
        side->setHidden(state_.lessonController.step() && state_.lessonController.lesson()->finding.isEmpty());
    });
}

QWidget* KeysPage::findPart(const QString& name) const {
    const std::map<QString, QWidget*> parts{
        {u"keys"_s, tables_[tagsTable]}, {u"traffic"_s, traffic_}, {u"retag"_s, retag_}};
    return parts.contains(name) ? parts.at(name) : nullptr;
}

void KeysPage::reveal(QWidget* part) {
    tabs_->setCurrentWidget(part);
    surveys_.startSample();
}

void KeysPage::showEvent(QShowEvent* /*event*/) {
    if (isStale_) {
        present();
    }
}

void KeysPage::present() {
    isStale_ = !isVisible();
    if (isStale_) {
        return;
    }
    const model::SurveyPtr& survey = surveys_.survey();
    const QString waiting =
        state_.source.cluster() ? tr("No survey has finished yet.") : tr("A recording has no key names to survey.");
    std::vector<model::Table> tables = model::tablesOf(surveyOrEmpty(survey));
    for (std::size_t index = 0; index < tables.size(); ++index) {
        tables[index].ifEmpty = survey ? tables[index].ifEmpty : waiting;
        tabs_->setTabText(static_cast<int>(index), tables[index].title);
        tables_[index]->present(std::move(tables[index]));
    }
    const model::SurveyPtr& earlier = surveys_.earlier();
    growth_->present(
        survey && earlier
            ? model::growthTable(*earlier, *survey)
            : model::Table{{}, tr("Growth"), {}, {}, tr("Survey again later, or compare with a snapshot.")});
    findings_->present(surveys_.findings(), survey ? tr("Nothing is wrong.") : waiting, surveys_.unchecked());
    showMethod();
    // This also shows the maps, through `spreadChanged`.
    retag_->reload();
    if (auto* table = qobject_cast<TableView*>(tabs_->currentWidget()); table && grid_->options().highlight) {
        table->choose(grid_->options().highlight->slot);
    }
}

void KeysPage::showMethod() {
    const auto timeOf = [](const auto& taken) { return QLocale().toString(taken.takenAt, u"yyyy-MM-dd HH:mm:ss"); };
    QStringList notes;
    if (const model::TrafficPtr& traffic = state_.traffic.traffic(); traffic && tabs_->currentWidget() == traffic_) {
        notes << tr("As of %1.").arg(timeOf(*traffic)) + u' ' + model::methodOf(*traffic);
    } else if (const model::SurveyPtr& survey = surveys_.survey()) {
        notes << tr("As of %1.").arg(timeOf(*survey)) + u' ' + survey->method() << model::trafficAdvice(*survey);
        notes << (surveys_.earlier() ? tr("Growth is since %1.").arg(timeOf(*surveys_.earlier())) : QString());
    }
    notes.removeAll(QString());
    method_->setText(notes.join(u"\n\n"));
}

void KeysPage::showMaps() {
    const model::SurveyPtr& survey = surveys_.survey();
    if (isStale_) {
        return;
    }
    const auto& spread = retag_->spread();
    if (tabs_->currentWidget() == retag_ && spread) {
        grid_->present(std::make_shared<const model::Snapshot>(spread->after), model::History::naming(spread->culprits),
                       {.areEstimates = true});
    } else {
        const Survey& shown = surveyOrEmpty(survey);
        const model::TrafficPtr& traffic = state_.traffic.traffic();
        const bool showsRates = traffic && model::isRate(grid_->options().metric.value_or(model::Metric::Keys));
        mapBar_->offerRatesOf(*shown.cluster);
        grid_->present(shown.cluster, model::History::naming(showsRates ? traffic->culprits() : shown.culprits()),
                       {.areEstimates = grid_->options().metric && shown.isEstimate(*grid_->options().metric)});
    }
    mapBar_->showLegend();
    showTreemap();
}

void KeysPage::colourByTraffic() {
    const model::TrafficPtr& traffic = state_.traffic.traffic();
    if (!traffic) {
        if (grid_->options().metric > model::Metric::Traffic) {
            mapBar_->chooseColours(model::Metric::Keys);
        }
        return;
    }
    if (traffic == state_.source.fileTraffic()) {
        tabs_->setCurrentWidget(traffic_);
    }
    for (const model::Metric metric : {model::Metric::Requests, model::Metric::Cpu}) {
        if (tabs_->currentWidget() == traffic_ && model::totalLoad(*traffic->cluster, metric) > 0) {
            mapBar_->chooseColours(metric);
            return;
        }
    }
}

void KeysPage::nameBusyKeys() {
    tabs_->setCurrentWidget(traffic_);
    traffic_->nameKeys();
}

void KeysPage::showTreemap() {
    const Survey& survey = surveyOrEmpty(surveys_.survey());
    const bool byBytes = grid_->options().metric == model::Metric::Bytes && survey.sizes != Survey::Sizes::Unknown;
    const std::pair wanted(surveys_.survey(), byBytes ? model::Metric::Bytes : model::Metric::Keys);
    if (std::exchange(treemapSource_, wanted) != wanted) {
        treemap_->present(model::keyTreeOf(survey, wanted.second), wanted.second,
                          survey.depth == Survey::Depth::Sample || survey.isEstimate(wanted.second));
    }
    // The treemap shows keys or bytes. Beside maps of requests or CPU time, it would be mistaken for those.
    treemap_->setVisible(!survey.patterns.empty() && !(grid_->options().metric > model::Metric::Traffic));
}

void KeysPage::showPattern(const std::string& pattern) {
    const std::vector<model::KeyGroup>& patterns = surveys_.survey()->patterns;
    const auto index =
        static_cast<std::size_t>(std::ranges::find(patterns, pattern, &model::KeyGroup::name) - patterns.begin());
    tabs_->setCurrentWidget(tables_[patternsTable]);
    tables_[patternsTable]->chooseIndex(index);
    showRow({{}, {}, QByteArray::fromStdString(pattern)});
}

void KeysPage::showRow(const model::Table::Row& row) {
    if (row.slot) {
        const auto name = std::ranges::find_if(row.cells, [](const model::Table::Cell& cell) { return !cell.value; });
        state_.view.highlight({*row.slot, name == row.cells.begin() ? name->text : QString()});
        return;
    }
    if (row.pattern.isEmpty()) {
        return;
    }
    model::MapOptions options = grid_->options();
    treemap_->choosePattern(row.pattern.toStdString());
    options.highlight.reset();
    options.selected = model::sampledSlotsOf(*surveys_.survey(), row.pattern.toStdString());
    grid_->setOptions(options);
}

void KeysPage::showSelection(const model::SlotHighlight& highlight) {
    grid_->highlightSlot(highlight);
    treemap_->chooseTag(highlight.slot);
    auto* table = qobject_cast<TableView*>(tabs_->currentWidget());
    if (table && !table->choose(highlight.slot) && tables_[slotsTable]->choose(highlight.slot)) {
        tabs_->setCurrentWidget(tables_[slotsTable]);
    }
}

void KeysPage::applyRemedy(const model::Finding& finding) {
    if (finding.remedy == Remedy::SurveyInFull) {
        surveys_.start(Survey::Depth::Full);
    } else if (finding.remedy == Remedy::ScanNode) {
        surveys_.scanNode(*finding.node);
    } else if (finding.remedy == Remedy::ListenToTraffic) {
        nameBusyKeys();
    } else if (finding.remedy == Remedy::BalanceRequests) {
        const model::Snapshot cluster =
            model::KeyEvidence{surveys_.survey().get(), state_.traffic.traffic().get()}.cluster();
        const auto proposal = model::propose(cluster, {model::loadToBalance(finding)});
        if (state_.errors.check(proposal)) {
            ChangePrompts(state_, this).apply(*proposal);
        }
    } else {
        tabs_->setCurrentWidget(retag_);
        retag_->startFrom(finding.slot);
    }
}

} // namespace ui
