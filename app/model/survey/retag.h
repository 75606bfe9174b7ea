// Previews a change of hash tags: how the renamed keys would be spread over the slots, and which commands would fail
// with CROSSSLOT.
#pragma once

#include "model/base/command.h"
#include "model/survey/survey.h"

namespace model {

/// Each star of `to` stands for what the same star of `from` matched.
struct Rewrite {
    std::string from;
    std::string to;

    Result<> validate() const;
    /// Returns the renamed key. A key that does not match `from` is unchanged.
    std::string apply(std::string_view key) const;
};

struct Spread {
    Snapshot cluster;
    std::uint64_t keysRenamed = 0;
    Culprits culprits{};
};

/// Computed from the survey's sample, so it is exact only if the sample holds every key.
Spread spreadAfter(const Rewrite& rewrite, const Survey& survey);

struct Verdict {
    /// A command, or a whole transaction, with its keys renamed.
    QString line;
    std::size_t slotsBefore = 0;
    std::size_t slotsAfter = 0;

    bool breaks() const { return slotsBefore <= 1 && slotsAfter > 1; }
};

std::vector<Verdict> judge(const Rewrite& rewrite, const Commands& commands);

/// A first guess at a better pattern: the braces move to the last star.
std::string suggestRewrite(std::string_view pattern);
/// The multi-key commands that the cluster has been running, or else MGET, on keys of this pattern.
Commands exampleCommands(std::string_view pattern, const Survey& survey);

} // namespace model
