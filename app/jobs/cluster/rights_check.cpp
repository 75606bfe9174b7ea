#include "jobs/cluster/rights_check.h"

#include "jobs/cluster/checked_commands.h"
#include "wire/split.h"

namespace jobs {
namespace {

QString commandNameOf(const model::Command& command) {
    const bool hasSubcommand = wire::hasWord("CLUSTER CLIENT MEMORY FUNCTION", command[0]);
    return QString::fromStdString(hasSubcommand ? command[0] + ' ' + command[1] : command[0]);
}

} // namespace

model::Result<> checkTrialReplies(const model::Member& node, const model::Commands& trials,
                                  const model::Replies& replies) {
    QStringList missing;
    const model::Reply* firstRefusal = nullptr;
    for (std::size_t index = 0; index < trials.size(); ++index) {
        const model::Reply& reply = replies[index];
        if (reply.kind == model::Reply::Kind::Lost) {
            return refusal(node.name, trials[index], reply);
        }
        // A command that has been renamed away is unknown.
        if (reply.says("NOPERM") || reply.says("unknown")) {
            missing << commandNameOf(trials[index]);
            firstRefusal = firstRefusal ? firstRefusal : &reply;
        }
    }
    missing.removeDuplicates();
    if (firstRefusal) {
        return lacksRight(missing, node, *firstRefusal);
    }
    return {};
}

wire::Failure lacksRight(const QStringList& commands, const model::Member& node, const model::Reply& reply) {
    return model::fail(Tr::tr("The account lacks the right to %1 on %2, or the command is disabled there: %3")
                           .arg(commands.join(u", "), node.label(), model::displayReply(reply)));
}

} // namespace jobs
