// How each engine that can move slots atomically is asked to, and how it tells of its jobs.
#pragma once

#include "client/session.h"
#include "model/topology/snapshot.h"

namespace jobs {

struct AtomicJob {
    enum class State { Running, Done, Failed };

    std::string name;
    model::SlotSet slots;
    State state = State::Running;
    QString error;
};

struct AtomicDialect {
    /// Otherwise the source is asked. A target that is asked takes one job at a time.
    bool asksTarget;
    model::Command (*start)(const std::vector<model::SlotRange>& ranges, const model::NodeId& target);
    model::Command (*cancel)(const std::string& job);
    model::Command list;
    // The fields of an entry in the list.
    std::string_view nameField;
    std::string_view slotsField;
    std::string_view errorField;
    std::string_view doneState;

    std::vector<AtomicJob> jobsIn(const model::Reply& reply) const;
};

struct AtomicSupport {
    /// Null if the node has no atomic migration, or the account may not use it.
    const AtomicDialect* dialect = nullptr;
    model::SlotSet underWay;
};

/// For each primary that answers.
std::map<model::NodeId, AtomicSupport> findAtomicSupport(client::Session& session, const model::Snapshot& snapshot);

} // namespace jobs
