#include "ui/cluster/clients_view.h"

#include "ui/cluster/trials_view.h"
#include "ui/common/binding.h"
#include "ui/common/controls.h"
#include "ui/scenes/scenes.h"
#include "widgets/scenes/clients_picture.h"

#include <QMenu>
#include <QStackedWidget>
#include <QTabBar>

namespace ui {
namespace {

bool isStopped(const model::Node& node) {
    return node.process != model::Process::Running && node.endpoint.isKnown();
}

} // namespace

ClientsView::ClientsView(state::WindowState& state)
    : state_(state), scene_(new ClientsScene(state.player)), bar_(new QWidget), tabs_(new QTabBar),
      pages_(new QStackedWidget), faults_(makeButton(tr("Cause a fault"), "clientFaults", "menu")),
      heal_(makeButton(tr("Heal"), "healClients")) {
    tabs_->setDrawBase(false);
    tabs_->setExpanding(false);
    tabs_->setUsesScrollButtons(false);
    tabs_->addTab(tr("Your clients"));
    tabs_->addTab(tr("Trials"));
    pages_->addWidget(scene_);
    pages_->addWidget(new TrialsView(state.trials, state.source, state.player));
    faults_->setMenu(new QMenu(faults_));
    bar_->setLayout(row({tabs_, nullptr, faults_, heal_}, 8));
    QVBoxLayout* layout = column(this, 0, 4);
    layout->addWidget(bar_);
    layout->addWidget(pages_, 1);

    storeIn(tabs_, state.view.cluster.clientsTab);
    follow(*tabs_, &QTabBar::currentChanged, this, [this] {
        pages_->setCurrentIndex(tabs_->currentIndex());
        updateControls();
        Q_EMIT pageChanged();
    });
    connect(&state.source, &state::SourceController::changed, this, &ClientsView::updateControls);
    connect(&state.source, &state::SourceController::clusterUpdated, this, &ClientsView::updateControls);
    connect(faults_->menu(), &QMenu::aboutToShow, this, [this] { fillFaultMenu(faults_->menu()); });
    connect(heal_, &QPushButton::clicked, this, &ClientsView::healAndRevive);
    std::optional<model::ClientMoment>& moment = state.view.cluster.clientMoment;
    scene_->lanes().setChosen(moment);
    connect(&scene_->lanes(), &widgets::ClientsPicture::chosen, this,
            [this, &moment](const model::ClientMoment& chosen) {
                moment = chosen;
                scene_->lanes().setChosen(moment);
                Q_EMIT momentChosen();
            });
}

bool ClientsView::showsScene() const {
    return pages_->currentWidget() == scene_;
}

void ClientsView::showTrials() {
    tabs_->setCurrentIndex(1);
}

void ClientsView::setShowsControls(bool showsControls) {
    bar_->setVisible(showsControls);
}

void ClientsView::updateControls() {
    lab::Lab* lab = state_.source.lab();
    if (state_.source.isOpen()) {
        setTabVisible(tabs_, 1, lab != nullptr);
    }
    faults_->setVisible(lab && showsScene());
    heal_->setVisible(lab && showsScene());
    heal_->setEnabled(lab && std::ranges::any_of(lab->snapshot()->nodes, [](const model::Node& node) {
                          return node.canBeHealed() || isStopped(node);
                      }));
}

void ClientsView::healAndRevive() {
    const model::SnapshotPtr snapshot = state_.source.lab()->snapshot();
    if (std::ranges::any_of(snapshot->nodes, &model::Node::canBeHealed)) {
        state_.labActions.perform("heal");
    }
    for (const model::Node* node : model::nodesWhere(*snapshot, isStopped)) {
        state_.labActions.perform("revive", node->id);
    }
}

void ClientsView::fillFaultMenu(QMenu* menu) {
    qDeleteAll(menu->findChildren<QMenu*>(Qt::FindDirectChildrenOnly));
    menu->clear();
    const model::SnapshotPtr snapshot = state_.source.lab()->snapshot();
    for (const model::Node& node : snapshot->nodes) {
        QMenu* faults = menu->addMenu(!node.slots.empty() ? tr("%1, a primary").arg(node.name) : node.name);
        const auto add = [&](std::string_view name, const QString& title = {}, int delayMs = 0) {
            const lab::Action& action = *lab::findAction(name);
            const lab::Operands operands{{node.id}, std::chrono::milliseconds(delayMs)};
            faults
                ->addAction(title.isEmpty() ? Tr::tr(action.label) : title, this,
                            [this, name, operands] { state_.labActions.perform(name, operands); })
                ->setVisible(!action.suits || action.suits(node));
        };
        for (const std::string_view name : {"kill", "freeze", "isolate", "revive"}) {
            add(name);
        }
        faults->addSeparator();
        for (const int delayMs : {50, 200, 1000}) {
            add("delay-clients", tr("Delay its clients by %L1 ms").arg(delayMs), delayMs);
        }
        add("silence-clients");
        add("reset-clients");
    }
}

} // namespace ui
