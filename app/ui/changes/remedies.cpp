#include "ui/changes/remedies.h"

#include "state/cluster/cluster_findings.h"
#include "ui/changes/change_prompts.h"
#include "ui/common/dialogs.h"

namespace ui {
namespace {

void askToRestartOnRedis(state::WindowState& state, QWidget* parent) {
    lab::Options options = state.source.optionsForReset();
    options.engine = u"redis-server"_s;
    if (state.errors.check(lab::findEngine(options.engine))) {
        confirm(parent, Tr::tr("Restart the lab on redis-server?"),
                Tr::tr("Its nodes and all their keys are deleted. It starts again at the same address, so your program "
                       "only has to connect again."),
                Tr::tr("Restart"), [&source = state.source, options] { source.openLab(options); });
    }
}

} // namespace

void startRemedy(const model::Finding& finding, state::WindowState& state, QWidget* parent) {
    using enum model::Finding::Remedy;
    if (finding.remedy == ListenToTraffic) {
        state.navigation.showPage(state::Page::Keys);
        Q_EMIT state.traffic.listeningRequested();
    } else if (finding.remedy == SurveyKeys) {
        state.navigation.showPage(state::Page::Keys);
        state.surveys.start(model::Survey::Depth::Sample);
    } else if (finding.remedy == AddReplica) {
        ChangePrompts(state, parent).addNode(finding.involved.front());
    } else if (finding.remedy == RestartOnRedis) {
        askToRestartOnRedis(state, parent);
    } else if (model::isProcedure(finding.remedy)) {
        ChangePrompts(state, parent).run([finding](state::ClusterActions& actions) -> auto& {
            return actions.prepareRemedy(finding);
        });
    } else if (state.source.lab()) {
        state::applyRemedy(state.labActions, finding);
    } else if (finding.remedy == Rebalance) {
        state.planRebalance();
    } else if (finding.remedy == FinishMove) {
        ChangePrompts(state, parent).run(&state::ClusterActions::prepareFix);
    }
}

} // namespace ui
