// Findings that need a survey of the keys: faulty hash tags, and memory that a sample has missed.
#include "model/findings/checks.h"

namespace model::checks {

using enum Finding::Severity;

void findUnexplainedMemory(const Survey& survey, Findings& findings) {
    // An empty node has a megabyte or two of its own, and allocators round up. So a gap counts only if it is larger
    // than this, and than a quarter of what the sample found.
    constexpr std::uint64_t minGapBytes = 4'000'000;
    for (const Node* node : survey.cluster->primaries()) {
        const auto sampled = loadOf(*node, Metric::Bytes);
        const auto held = node->report.datasetBytes;
        if (survey.depth == Survey::Depth::Sample && sampled && held > *sampled + std::max(minGapBytes, *sampled / 4)) {
            findings.push_back({"unexplained-memory", Warning, facts::UnexplainedMemory{node->name, *held, *sampled},
                                Finding::Remedy::SurveyInFull, node->id});
        }
    }
}

void findFaultyTags(const Survey& survey, Findings& findings) {
    const auto keysIn = [&](const KeyGroup& group) {
        return facts::Load{group.keys, Metric::Keys, survey.depth == Survey::Depth::Sample};
    };
    if (const KeyGroup& group = survey.accidentalTags; group.keys > 0) {
        findings.push_back(
            {"accidental-tag", Warning, facts::AccidentalTags{keysIn(group), group.detail, *group.slot}});
    }
    if (const KeyGroup& group = survey.brokenTags; group.keys > 0) {
        findings.push_back({"broken-tag", Warning, facts::BrokenTags{keysIn(group), group.detail}});
    }
}

} // namespace model::checks
