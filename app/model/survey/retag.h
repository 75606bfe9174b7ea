// What would happen if the keys of one pattern were named by another: their new spread, and the commands that break.
#pragma once

#include "model/base/command.h"
#include "model/survey/survey.h"

namespace model {

/// Each star of `to` stands for what the same star of `from` matched.
struct Rewrite {
    std::string from;
    std::string to;

    Result<> validate() const;
    /// A key that does not fit stays as it is.
    std::string apply(std::string_view key) const;
};

struct Spread {
    Snapshot cluster;
    std::uint64_t keysRenamed = 0;
    Culprits culprits{};
};

/// Worked out from the survey's sample, so it is exact only if that holds every key.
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
