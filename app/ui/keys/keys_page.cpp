#include "ui/keys/keys_page.h"

#include "model/survey/key_pattern.h"
#include "ui/common/finding_list.h"
#include "ui/common/map_bar.h"
#include "ui/common/controls.h"
#include "ui/common/table_view.h"
#include "ui/keys/retag_panel.h"
#include "ui/keys/survey_bar.h"
#include "widgets/slots/stage.h"

#include <QSplitter>
#include <QTabWidget>

namespace ui {
namespace {

using model::Survey;
using Remedy = model::Finding::Remedy;

constexpr std::size_t slotsTable = 2;

} // namespace

namespace {

const Survey& surveyOrNone(const model::SurveyPtr& survey) {
    static const Survey none;
    return survey ? *survey : none;
}

} // namespace

KeysPage::KeysPage(SourceController& bench, LabActions& labActions, SurveyController& surveys)
    : bench_(bench), surveys_(surveys), bar_(new SurveyBar(bench, surveys_)),
      stage_(new widgets::Stage(bench.player())), mapBar_(new MapBar(*stage_)), tabs_(new QTabWidget),
      growth_(new TableView("growth")), retag_(new RetagPanel), findings_(new FindingList(tr("Findings"))),
      method_(makeParagraph({}, Tone::Muted)) {
    for (const char* name : {"tags", "patterns", "slots", "biggestKeys", "nodes"}) {
        tabs_->addTab(tables_.emplace_back(new TableView(name)), {});
        connect(tables_.back(), &TableView::rowChosen, this, &KeysPage::showRow);
    }
    tabs_->addTab(retag_, tr("Try another tag"));
    tabs_->addTab(growth_, tr("Growth"));
    method_->setObjectName("method");

    auto* maps = new QWidget;
    QVBoxLayout* layout = column(maps, 0);
    layout->addWidget(mapBar_);
    layout->addWidget(stage_, 1);
    QFrame* details = makeFrame("panel");
    column(details, 9)->addWidget(tabs_);
    QFrame* side = makeFrame("panel");
    side->setMinimumWidth(270);
    layout = column(side, 9);
    layout->addWidget(findings_, 1);
    layout->addWidget(method_);
    layout = column(this, 8, 8);
    layout->addWidget(bar_);
    layout->addWidget(
        split(Qt::Horizontal, {split(Qt::Vertical, {maps, details}, {330, 290}, {1, 1}), side}, {956, 300}, {1, 1}), 1);

    connect(&surveys_, &SurveyController::changed, this, &KeysPage::present);
    connect(growth_, &TableView::rowChosen, this, &KeysPage::showRow);
    connect(tabs_, &QTabWidget::currentChanged, this, &KeysPage::showMaps);
    connect(retag_, &RetagPanel::spreadChanged, this, &KeysPage::showMaps);
    connect(stage_, &widgets::Stage::lookChanged, this, &KeysPage::showMaps);
    connect(stage_, &widgets::Stage::slotClicked, this,
            [this](const model::NodeId&, model::Slot slot) { bench_.select({slot}); });
    connect(stage_, &widgets::Stage::selectionDropped, this, [this, &labActions](const model::NodeId& target) {
        labActions.moveSlots(stage_->look().selected, target);
    });
    connect(&bench, &SourceController::selected, this, &KeysPage::showSelection);
    connect(findings_, &FindingList::remedyChosen, this, &KeysPage::applyRemedy);
}

void KeysPage::showEvent(QShowEvent* /*event*/) {
    if (isStale_) {
        present();
    }
    if (!surveys_.survey()) {
        bar_->start(Survey::Depth::Sample);
    }
}

void KeysPage::present() {
    isStale_ = !isVisible();
    if (isStale_) {
        return;
    }
    const model::SurveyPtr& survey = surveys_.survey();
    const QString waiting =
        bench_.cluster() ? tr("No survey has finished yet.") : tr("A recording has no key names to survey.");
    std::vector<model::Table> tables = model::tablesOf(surveyOrNone(survey));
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
    model::Findings findings = surveys_.findings();
    for (model::Finding& finding : findings) {
        const bool isOffered =
            finding.remedy == Remedy::TryAnotherTag || (finding.remedy == Remedy::SurveyInFull && bench_.cluster());
        finding.remedy = isOffered ? finding.remedy : Remedy::None;
    }
    findings_->present(std::move(findings), survey ? tr("Nothing is wrong.") : waiting);
    const auto when = [](const Survey& each) { return QLocale().toString(each.takenAt, u"yyyy-MM-dd HH:mm:ss"); };
    QStringList notes;
    if (survey) {
        notes << tr("As of %1.").arg(when(*survey)) + u' ' + survey->method() << model::trafficAdvice(*survey);
        notes << (earlier ? tr("Growth is since %1.").arg(when(*earlier)) : QString());
    }
    notes.removeAll(QString());
    method_->setText(notes.join(u"\n\n"));
    retag_->setSurvey(survey);
}

void KeysPage::showMaps() {
    const model::SurveyPtr& survey = surveys_.survey();
    if (isStale_) {
        return;
    }
    const auto& spread = retag_->spread();
    if (tabs_->currentWidget() == retag_ && spread) {
        stage_->present(std::make_shared<const model::Snapshot>(spread->cluster),
                        model::History::naming(spread->culprits), {.areEstimates = true});
    } else {
        const Survey& shown = surveyOrNone(survey);
        stage_->present(shown.cluster, model::History::naming(shown.culprits()),
                        {.areEstimates = stage_->look().metric && shown.isEstimate(*stage_->look().metric)});
    }
    mapBar_->showLegend();
}

void KeysPage::showRow(const model::Table::Row& row) {
    if (row.slot) {
        const auto name = std::ranges::find_if(row.cells, [](const model::Table::Cell& cell) { return !cell.value; });
        bench_.select({*row.slot, name == row.cells.begin() ? name->text : QString()});
        return;
    }
    model::MapOptions look = stage_->look();
    look.lit.reset();
    look.selected.reset();
    for (const model::SampledKey& key : surveys_.survey()->sample) {
        if (model::matchPattern(row.pattern.toStdString(), key.name)) {
            look.selected.set(wire::slotOf(key.name).index());
        }
    }
    stage_->setLook(look);
}

void KeysPage::showSelection(const model::SlotHighlight& lit) {
    stage_->light(lit);
    auto* table = qobject_cast<TableView*>(tabs_->currentWidget());
    if (table && !table->choose(lit.slot) && tables_[slotsTable]->choose(lit.slot)) {
        tabs_->setCurrentWidget(tables_[slotsTable]);
    }
}

void KeysPage::applyRemedy(const model::Finding& finding) {
    if (finding.remedy == Remedy::SurveyInFull) {
        bar_->start(Survey::Depth::Full);
    } else {
        tabs_->setCurrentWidget(retag_);
        retag_->startFrom(*finding.slot);
    }
}

} // namespace ui
