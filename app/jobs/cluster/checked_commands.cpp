#include "jobs/cluster/checked_commands.h"

#include <condition_variable>

namespace jobs {

wire::Failure refusal(const model::Snapshot& snapshot, const model::Exchange& exchange) {
    return refusal(snapshot.nameOf(exchange.endpoint), exchange.command, exchange.reply);
}

wire::Failure refusal(const QString& node, const model::Command& command, const model::Reply& reply) {
    const QString pattern =
        reply.kind == model::Reply::Kind::Lost ? Tr::tr("%1 did not answer %2: %3") : Tr::tr("%1 refused %2: %3");
    // A server that does not know a command repeats its arguments.
    const QString words = model::displayReply(reply).section(u", with args beginning with"_s, 0, 0);
    return model::fail(pattern.arg(node, model::displayCommand(command), words));
}

model::Result<> sendChecked(client::Session& session, const model::Snapshot& snapshot,
                            const CommandsByNode& commandsByNode) {
    for (const auto& [endpoint, replies] : session.askEach(commandsByNode)) {
        for (std::size_t index = 0; index < replies.size(); ++index) {
            if (replies[index].failed()) {
                return refusal(snapshot, {endpoint, commandsByNode.at(endpoint)[index], replies[index]});
            }
        }
    }
    return {};
}

void sleepFor(model::Clock::duration span, const std::stop_token& stop) {
    std::mutex mutex;
    std::unique_lock lock(mutex);
    std::condition_variable_any().wait_for(lock, stop, span, [] { return false; });
}

wire::Failure cancelled() {
    return model::fail(Tr::tr("Stopped before the end."));
}

} // namespace jobs
