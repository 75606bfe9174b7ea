// The findings of the Cluster page, for the moment on show.
#pragma once

#include "model/findings/findings.h"
#include "state/cluster/lab_actions.h"

namespace state {

/// Each keeps its remedy only if that can be carried out on this source.
model::Findings clusterFindings(const SourceController& source, const Player& player, const LabActions& labActions);

/// For a remedy that is one of lab::actions().
void applyRemedy(LabActions& labActions, const model::Finding& finding);

} // namespace state
