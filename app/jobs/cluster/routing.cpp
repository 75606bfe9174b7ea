#include "jobs/cluster/routing.h"

namespace jobs {

model::Replies deliver(client::Session& session, std::vector<AddressedCommand> commands, const Trace& trace) {
    // Two nodes that disagree about a slot send a client back and forth for ever.
    constexpr int maxHops = 6;
    const model::Command asking{"ASKING"};
    struct Pending {
        std::size_t index;
        bool asking;
    };
    model::Replies answers(commands.size());
    std::vector<Pending> pending;
    pending.reserve(commands.size());
    for (std::size_t index = 0; index < commands.size(); ++index) {
        pending.push_back({index, false});
    }
    for (int hop = 0; hop < maxHops && !pending.empty(); ++hop) {
        std::map<model::Endpoint, model::Commands> batches;
        for (const Pending& entry : pending) {
            model::Commands& batch = batches[commands[entry.index].to];
            if (entry.asking) {
                batch.push_back(asking);
            }
            batch.push_back(commands[entry.index].command);
        }
        auto replies = session.askEach(std::move(batches));
        std::map<model::Endpoint, std::size_t> read;
        for (const Pending& entry : std::exchange(pending, {})) {
            AddressedCommand& addressed = commands[entry.index];
            if (entry.asking) {
                trace(addressed.to, asking, replies[addressed.to][read[addressed.to]++]);
            }
            const model::Reply& reply = answers[entry.index] = std::move(replies[addressed.to][read[addressed.to]++]);
            trace(addressed.to, addressed.command, reply);
            if (const auto redirect = model::redirectIn(reply, addressed.to)) {
                addressed.to = redirect->to;
                pending.push_back({entry.index, redirect->once});
            }
        }
    }
    return answers;
}

} // namespace jobs
