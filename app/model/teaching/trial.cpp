#include "model/teaching/trial.h"

#include <algorithm>

namespace model {

std::size_t ShardTrial::count(Outcome outcome) const {
    return static_cast<std::size_t>(std::ranges::count(writes, outcome, &Write::outcome));
}

QString ShardTrial::lostNumbers() const {
    QStringList runs;
    const auto isLost = [](const Write& write) { return write.outcome == Outcome::Lost; };
    for (auto first = std::ranges::find_if(writes, isLost); first != writes.end();) {
        const auto end = std::find_if_not(first, writes.end(), isLost);
        const QString last = QString::number(end - writes.begin());
        runs << (end - first == 1 ? last : QString::number(first - writes.begin() + 1) + u'–' + last);
        first = std::find_if(end, writes.end(), isLost);
    }
    return runs.join(u", ");
}

std::size_t Trial::count(ShardTrial::Outcome outcome) const {
    std::size_t sum = 0;
    for (const ShardTrial& shard : shards) {
        sum += shard.count(outcome);
    }
    return sum;
}

void Trial::takeOutagesFrom(const Recording& recording) {
    const auto& milestones = recording.milestones();
    const auto first = std::ranges::lower_bound(milestones, began, {}, &Recording::Milestone::at);
    for (ShardTrial& shard : shards) {
        shard.outages.clear();
        for (auto each = first; each != milestones.end() && each->at <= now; ++each) {
            if (each->event.kind == Event::Kind::SlotsServed && each->event.node.family == shard.primary.family) {
                shard.outages << each->event.detail;
            }
        }
    }
}

} // namespace model
