#include "jobs/orders.h"

namespace jobs {

wire::Failure refusal(const model::Snapshot& snapshot, const model::Exchange& exchange) {
    const QString pattern = exchange.reply.kind == model::Reply::Kind::Lost ? Tr::tr("%1 did not answer %2: %3")
                                                                            : Tr::tr("%1 refused %2: %3");
    return model::fail(pattern.arg(snapshot.nameOf(exchange.endpoint), model::displayCommand(exchange.command),
                                   model::displayReply(exchange.reply)));
}

model::Result<> order(client::Session& session, const model::Snapshot& snapshot, const Orders& orders) {
    for (const auto& [endpoint, replies] : session.askEach(orders)) {
        for (std::size_t index = 0; index < replies.size(); ++index) {
            if (replies[index].failed()) {
                return refusal(snapshot, {endpoint, orders.at(endpoint)[index], replies[index]});
            }
        }
    }
    return {};
}

wire::Failure cancelled() {
    return model::fail(Tr::tr("Stopped before the end."));
}

} // namespace jobs
