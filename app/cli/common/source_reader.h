// Surveys a source and measures its traffic, for the subcommands that change nothing.
#pragma once

#include "cli/common/source.h"
#include "model/retag/spread.h"

namespace cli {

/// What a subcommand has learnt of its source. If there is traffic, the survey has its rates.
struct SourceFacts {
    std::optional<model::Survey> survey;
    std::optional<model::Traffic> traffic;

    model::KeyEvidence evidence() const { return {survey ? &*survey : nullptr, traffic ? &*traffic : nullptr}; }
};

enum class Wanted {
    /// With the traffic too if the user has consented to listening, or has given saved output of MONITOR.
    Survey,
    SurveyAndTraffic,
    /// With a survey too for a server that is not in a cluster, or if the user has given files of keys.
    Traffic
};

/// Shows progress on a terminal, and stops on Ctrl-C.
model::Result<SourceFacts> readSource(Request request, Wanted wanted);
model::Result<model::Survey> takeSurvey(const Request& request);
/// The snapshot to compare with, or null if none was named.
model::Result<model::SurveyPtr> openEarlier(const Request& request);

} // namespace cli
