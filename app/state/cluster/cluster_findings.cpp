#include "state/cluster/cluster_findings.h"

namespace state {
namespace {

using Remedy = model::Finding::Remedy;

bool canOffer(Remedy remedy, const SourceController& source) {
    // Outside a lab, rebalancing leads to the Plan page, which needs no connection.
    if (source.lab() || remedy == Remedy::Rebalance) {
        return true;
    }
    return source.cluster() &&
           (remedy == Remedy::ShowSlot || remedy == Remedy::FinishMove || remedy == Remedy::ListenToTraffic ||
            remedy == Remedy::SurveyKeys || remedy == Remedy::AddReplica || model::isProcedure(remedy));
}

} // namespace

model::Findings clusterFindings(const SourceController& source, const Player& player, const LabActions& labActions) {
    const model::SurveyPtr& survey = source.fileSurvey();
    const model::Culprits culprits = survey ? survey->culprits() : player.history().culprits();
    model::Findings findings = model::findingsIn(
        {*player.snapshot(), culprits, !labActions.reshaping().isEmpty(), source.isProduction(), survey.get()});
    const model::Findings onClients = model::findingsIn(player.history().clientMistakes());
    const auto isInfo = [](const model::Finding& each) {
        return !each.isSymptom() && each.severity == model::Finding::Severity::Info;
    };
    findings.insert(std::ranges::find_if(findings, isInfo), onClients.begin(), onClients.end());
    for (model::Finding& finding : findings) {
        finding.remedy = canOffer(finding.remedy, source) ? finding.remedy : Remedy::None;
    }
    return findings;
}

void applyRemedy(LabActions& labActions, const model::Finding& finding) {
    static const std::map<Remedy, std::string_view> actions{{Remedy::Revive, "revive"},
                                                            {Remedy::Heal, "heal"},
                                                            {Remedy::FinishMove, "finish-move"},
                                                            {Remedy::Rebalance, "rebalance"}};
    labActions.perform(actions.at(finding.remedy), finding.node.value_or(model::NodeId()));
}

} // namespace state
