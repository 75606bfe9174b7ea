#include "jobs/migration/atomic/atomic_dialect.h"

#include "jobs/cluster/checked_commands.h"
#include "wire/split.h"

namespace jobs {
namespace {

using model::Command;
using Ranges = std::vector<model::SlotRange>;

Command withRanges(Command command, const Ranges& ranges) {
    for (const model::SlotRange& range : ranges) {
        command.push_back(std::to_string(range.first.index()));
        command.push_back(std::to_string(range.last.index()));
    }
    return command;
}

const std::array<AtomicDialect, 2>& dialects() {
    static const std::array<AtomicDialect, 2> all{{
        // Redis, from 8.4.
        {true,
         [](const Ranges& ranges, const model::NodeId&) {
             return withRanges({"CLUSTER", "MIGRATION", "IMPORT"}, ranges);
         },
         [](const std::string& job) { return Command{"CLUSTER", "MIGRATION", "CANCEL", "ID", job}; },
         {"CLUSTER", "MIGRATION", "STATUS", "ALL"},
         "id",
         "slots",
         "last_error",
         "completed"},
        // Valkey, from 9.0.
        {false,
         [](const Ranges& ranges, const model::NodeId& target) {
             Command command = withRanges({"CLUSTER", "MIGRATESLOTS", "SLOTSRANGE"}, ranges);
             command.insert(command.end(), {"NODE", target.text()});
             return command;
         },
         [](const std::string&) { return Command{"CLUSTER", "CANCELSLOTMIGRATIONS"}; },
         {"CLUSTER", "GETSLOTMIGRATIONS"},
         "name",
         "slot_ranges",
         "message",
         "success"},
    }};
    return all;
}

model::SlotSet slotsIn(std::string_view text) {
    Ranges ranges;
    for (const std::string_view range : wire::split(text, " ,")) {
        const auto first = model::Slot::parse(range.substr(0, range.find('-')));
        const auto last = model::Slot::parse(range.substr(range.find('-') + 1));
        if (first && last && *first <= *last) {
            ranges.push_back({*first, *last});
        }
    }
    return wire::toSet(ranges);
}

} // namespace

std::vector<AtomicJob> AtomicDialect::jobsIn(const model::Reply& reply) const {
    using enum AtomicJob::State;
    std::vector<AtomicJob> jobs;
    for (const model::Reply& entry : reply.items) {
        const std::string& state = entry.field("state").text;
        AtomicJob::State progress = Running;
        if (state == doneState) {
            progress = Done;
        } else if (state == "failed" ||
                   state.starts_with("cancel")) { // Redis writes "canceled", and Valkey "cancelled"
            progress = Failed;
        }
        jobs.push_back(
            {entry.field(nameField).text, slotsIn(entry.field(slotsField).text), progress,
             model::displayBytes(QByteArray::fromStdString(entry.field(errorField).text).simplified().toStdString())});
    }
    return jobs;
}

std::map<model::NodeId, AtomicSupport> findAtomicSupport(client::Session& session, const model::Snapshot& snapshot) {
    CommandsByNode questions;
    for (const model::Node* primary : snapshot.primaries()) {
        if (primary->answers()) {
            std::ranges::transform(dialects(), std::back_inserter(questions[primary->endpoint]), &AtomicDialect::list);
        }
    }
    std::map<model::NodeId, AtomicSupport> found;
    for (const auto& [endpoint, replies] : session.askEach(std::move(questions))) {
        AtomicSupport& support = found[snapshot.find(endpoint)->id];
        for (std::size_t index = 0; index < replies.size(); ++index) {
            if (!replies[index].failed()) {
                support.dialect = &dialects().at(index);
                for (const AtomicJob& job : support.dialect->jobsIn(replies[index])) {
                    support.underWay |= job.state == AtomicJob::State::Running ? job.slots : model::SlotSet();
                }
            }
        }
    }
    return found;
}

} // namespace jobs
