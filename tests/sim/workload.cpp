#include "sim/workload.h"

namespace sim {
namespace {

using namespace std::chrono_literals;

constexpr std::size_t tagCount = 2;
constexpr std::size_t writersPerTag = 2;
// Enough that some keys are first written while their slot is on the move.
constexpr std::size_t keysPerWriter = 6;

std::size_t nodeNamedBy(const std::string& redirect) {
    return std::stoul(redirect.substr(redirect.rfind(':') + 1)) - Simulation::firstPort;
}

} // namespace

Workload::Workload(Simulation& lab, Trace& trace, std::uint64_t seed)
    : lab_(lab), trace_(trace), random_(seed), writers_(tagCount * writersPerTag) {
    for (std::size_t number = 0; number < writers_.size(); ++number) {
        Writer& writer = writers_[number];
        writer.tag =
            number < tagCount ? wire::concat("{", random_.below(100'000), "}") : writers_[number % tagCount].tag;
        writer.number = number;
        lab.eventQueue().after(0ms, [this, &writer] { step(writer); });
    }
}

std::vector<wire::Slot> Workload::slots() const {
    std::vector<wire::Slot> slots(tagCount);
    std::ranges::transform(std::span(writers_).first(tagCount), slots.begin(),
                           [](const Writer& writer) { return wire::slotOf(writer.tag); });
    return slots;
}

void Workload::verifyKeys() {
    paused_ = true;
    if (!lab_.runUntil([this] { return std::ranges::all_of(writers_, &std::string::empty, &Writer::key); })) {
        trace_.reportViolation(Rule::NoKeyLost, "a write is still redirected or held a minute after a migration");
    }
    for (const auto& [key, count] : acknowledged_) {
        const QString get = QString::fromStdString("GET " + key);
        support::Reply reply = lab_.ask(0, get);
        if (reply.text.starts_with("MOVED ")) {
            reply = lab_.ask(nodeNamedBy(reply.text), get);
        }
        if (reply.text != std::to_string(count)) {
            trace_.reportViolation(Rule::NoKeyLost, key, " was counted up to ", count, ", but reads ",
                                   reply.show().toStdString());
        }
    }
    paused_ = false;
}

void Workload::stop() {
    paused_ = true;
    for (Writer& writer : writers_) {
        writer.key.clear();
        moveTo(writer, 0);
    }
}

void Workload::step(Writer& writer) {
    if (writer.key.empty()) {
        if (!paused_) {
            writer.key = wire::concat(writer.tag, writer.number, ".", random_.below(keysPerWriter));
            send(writer, false);
        }
    } else if (const auto replies = lab_.takeReplies(*writer.client); !replies.empty() && replies.back().type != '+') {
        handleReply(writer, replies.back());
    } else if (!strict_ && (!lab_.isOpen(*writer.client) || lab_.now() - writer.sentAt > 3s)) {
        writer.key.clear();
        moveTo(writer, random_.below(lab_.size()));
    }
    lab_.eventQueue().after(1ms + random_.upTo(strict_ ? 10ms : 400ms), [this, &writer] { step(writer); });
}

void Workload::send(Writer& writer, bool asking) {
    if (!writer.client) {
        writer.client = lab_.connect(writer.node);
    }
    writer.sentAt = lab_.now();
    lab_.write(*writer.client, (asking ? support::encode({"ASKING"}) : "") + support::encode({"INCR", writer.key}));
}

void Workload::handleReply(Writer& writer, const support::Reply& reply) {
    const bool asked = reply.text.starts_with("ASK ");
    if (asked || reply.text.starts_with("MOVED ")) {
        trace_.count(asked ? "ASK followed" : "MOVED followed");
        moveTo(writer, nodeNamedBy(reply.text));
        send(writer, asked);
        return;
    }
    const std::string key = std::exchange(writer.key, {});
    if (reply.type == ':') {
        trace_.count("write acknowledged");
    }
    if (strict_ && reply.text != std::to_string(++acknowledged_[key])) {
        trace_.reportViolation(Rule::NoKeyLost, "write ", acknowledged_[key], " to ", key, " was answered ",
                               reply.show().toStdString(), " by node ", writer.node);
    }
}

void Workload::moveTo(Writer& writer, std::size_t node) {
    if (const auto client = std::exchange(writer.client, std::nullopt)) {
        lab_.disconnect(*client);
    }
    writer.node = node;
}

} // namespace sim
