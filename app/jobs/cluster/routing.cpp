#include "jobs/cluster/routing.h"

namespace jobs {

model::Replies deliver(client::Session& session, std::vector<Letter> letters, const Trace& trace) {
    // Two nodes that disagree about a slot send a client back and forth for ever.
    constexpr int mostHops = 6;
    const model::Command asking{"ASKING"};
    struct Pending {
        std::size_t index;
        bool asking;
    };
    model::Replies answers(letters.size());
    std::vector<Pending> pending;
    pending.reserve(letters.size());
    for (std::size_t index = 0; index < letters.size(); ++index) {
        pending.push_back({index, false});
    }
    for (int hop = 0; hop < mostHops && !pending.empty(); ++hop) {
        std::map<model::Endpoint, model::Commands> batches;
        for (const Pending& entry : pending) {
            model::Commands& batch = batches[letters[entry.index].to];
            if (entry.asking) {
                batch.push_back(asking);
            }
            batch.push_back(letters[entry.index].command);
        }
        auto replies = session.askEach(std::move(batches));
        std::map<model::Endpoint, std::size_t> read;
        for (const Pending& entry : std::exchange(pending, {})) {
            Letter& letter = letters[entry.index];
            if (entry.asking) {
                trace(letter.to, asking, replies[letter.to][read[letter.to]++]);
            }
            const model::Reply& reply = answers[entry.index] = std::move(replies[letter.to][read[letter.to]++]);
            trace(letter.to, letter.command, reply);
            if (const auto redirect = model::redirectIn(reply, letter.to)) {
                letter.to = redirect->to;
                pending.push_back({entry.index, redirect->once});
            }
        }
    }
    return answers;
}

} // namespace jobs
