#include "sim/scenario.h"

#include "sim/administrator.h"
#include "sim/election_checker.h"
#include "sim/fault_injector.h"
#include "sim/health_checks.h"
#include "sim/workload.h"

namespace sim {
namespace {

using namespace std::chrono_literals;

struct Shape {
    explicit Shape(Random& random)
        : shardCount(random.oneOf({3U, 3U, 3U, 4U, 5U})), nodeCount(shardCount * random.oneOf({2U, 3U})),
          nodeTimeout(random.oneOf({500ms, 1000ms, 2000ms})), movesDuringFaults(random.chance(40)),
          savesKeys(random.chance(30)), requiresFullCoverage(random.chance(70)), migratesReplicas(random.chance(70)) {}

    std::size_t shardCount;
    std::size_t nodeCount;
    wire::Duration nodeTimeout;
    bool movesDuringFaults;
    bool savesKeys;
    bool requiresFullCoverage;
    bool migratesReplicas;
};

Conditions randomConditions(Random& random, const Shape& shape, InjectedBug bug) {
    Conditions conditions;
    conditions.network = {random.oneOf({1ms, 5ms, 25ms}), random.oneOf({10ms, 1000ms}), random.oneOf({0U, 5U, 30U})};
    conditions.maxClockOffset = random.oneOf({0ms, 300ms, 3000ms});
    conditions.maxTickLag = random.oneOf({2ms, 30ms});
    conditions.configure = [shape, bug](server::Settings& settings) {
        settings.replicationTimeout = 10s;
        settings.cluster.nodeTimeout = shape.nodeTimeout;
        // With Redis's default ping period, a replica's data stays valid long enough for a second election after a
        // split vote. The simulation pings more often, so it raises the validity factor to keep that time.
        settings.cluster.replicaValidityFactor = 30s / shape.nodeTimeout;
        settings.cluster.requireFullCoverage = shape.requiresFullCoverage;
        settings.cluster.allowReplicaMigration = shape.migratesReplicas;
        settings.cluster.replicaNoFailover = bug == InjectedBug::ReplicasNeverFailOver;
        if (shape.savesKeys) {
            settings.savePoints = {{3s, 1}};
        }
    };
    return conditions;
}

class Scenario {
public:
    Scenario(std::uint64_t seed, InjectedBug bug, std::ostream* trace)
        : bug_(bug), random_(seed), shape_(random_),
          lab_(shape_.nodeCount, ~seed, randomConditions(random_, shape_, bug)), trace_(lab_, trace),
          electionChecker_(lab_, trace_, shape_.shardCount), administrator_(lab_, trace_, random_.next()),
          faults_(lab_, trace_, random_.next(), shape_.shardCount, shape_.nodeTimeout) {}

    Outcome run() {
        for (const auto phase : {&Scenario::form, &Scenario::moveSlotsWithoutFaults, &Scenario::injectFaults,
                                 &Scenario::recover, &Scenario::loseAPrimary}) {
            if (trace_.isClean()) {
                (this->*phase)();
            }
        }
        return trace_.outcome();
    }

private:
    void form();
    void moveSlotsWithoutFaults();
    void injectFaults();
    void recover();
    void loseAPrimary();

    bool moveASlot();
    void await(Rule rule, const std::function<wire::Result<>()>& check);
    void awaitHealth() {
        await(Rule::Agreement, [this] { return checkHealth(lab_, shape_.shardCount); });
    }

    InjectedBug bug_;
    Random random_;
    Shape shape_;
    Simulation lab_;
    Trace trace_;
    ElectionChecker electionChecker_;
    Administrator administrator_;
    FaultInjector faults_;
    std::optional<Workload> workload_;
};

void Scenario::form() {
    trace_.log(shape_.nodeCount, " nodes in ", shape_.shardCount, " shards, with a node timeout of ",
               shape_.nodeTimeout.count(), " ms", shape_.movesDuringFaults ? "; slots move in the storm" : "");
    lab_.form(shape_.shardCount);
    awaitHealth();
}

void Scenario::moveSlotsWithoutFaults() {
    workload_.emplace(lab_, trace_, random_.next());
    if (bug_ == InjectedBug::SlotHandedOverEarly) {
        administrator_.skipMovingKeys();
    }
    lab_.run(random_.upTo(100ms));
    for (std::size_t count = 1 + random_.below(2); count > 0 && trace_.isClean(); --count) {
        if (!moveASlot()) {
            trace_.reportViolation(Rule::NoKeyLost, "a migration failed although nothing else did");
        }
        await(Rule::Agreement, [this] { return checkViews(lab_); });
    }
    workload_->verifyKeys();
}

void Scenario::injectFaults() {
    // A cluster that has run for a while has its files on the disk.
    for (std::size_t node = 0; node < lab_.size(); ++node) {
        lab_.ask(node, "CLUSTER SAVECONFIG");
        if (shape_.savesKeys) {
            lab_.ask(node, "SAVE");
        }
        if (bug_ == InjectedBug::DisksIgnoreFlushes) {
            lab_.ignoreFlushes(node);
        }
    }
    workload_->expectFaults();
    faults_.start();
    for (const wire::Time end = lab_.now() + 3s + 6 * shape_.nodeTimeout; lab_.now() < end;) {
        lab_.run(random_.upTo(2 * shape_.nodeTimeout));
        if (shape_.movesDuringFaults) {
            moveASlot();
        }
    }
    faults_.stop();
    if (bug_ == InjectedBug::NodeStaysCutOff) {
        lab_.isolate(0);
    }
}

void Scenario::recover() {
    // By then all that the faults held up has arrived.
    lab_.run(1s + shape_.nodeTimeout);
    workload_->stop();
    if (!shape_.movesDuringFaults) {
        awaitHealth();
        return;
    }
    // Redis leaves a move that a fault cut short to the administrator, so those slots, and no others, get help.
    wire::SlotSet moved;
    for (const wire::Slot slot : workload_->slots()) {
        moved.set(slot.index());
    }
    await(Rule::Agreement, [&]() -> wire::Result<> {
        TRY(checkViews(lab_, moved));
        for (const wire::Slot slot : workload_->slots()) {
            administrator_.fixSlot(slot);
        }
        administrator_.reassignMisplacedNodes(shape_.shardCount);
        return checkHealth(lab_, shape_.shardCount);
    });
}

/// Kills one more primary, because a cluster can look healthy and still be unable to survive the next failure.
void Scenario::loseAPrimary() {
    if (!random_.chance(25)) {
        return;
    }
    // By then every manual failover has timed out, and every primary may vote again.
    lab_.run(5s);
    awaitHealth();
    const wire::NodesText view = viewOf(lab_, 0);
    std::vector<wire::NodeLine> primaries;
    std::ranges::copy_if(view.nodes, std::back_inserter(primaries), isShardPrimary);
    if (!trace_.isClean()) {
        return;
    }
    const wire::NodeLine& primary = primaries[random_.below(primaries.size())];
    const std::size_t victim = indexOf(primary);
    trace_.count("last kill");
    trace_.log("node ", victim, " dies for good");
    lab_.kill(victim);
    await(Rule::Replacement, [&]() -> wire::Result<> {
        for (const wire::NodeLine& replica : replicasOf(view, primary)) {
            if (lab_.isPrimary(indexOf(replica)) && lab_.isUp(indexOf(replica))) {
                return {};
            }
        }
        return wire::Failure{wire::concat("no replica has replaced node ", victim)};
    });
}

bool Scenario::moveASlot() {
    const std::vector<wire::Slot> slots = workload_->slots();
    return administrator_.move(slots[random_.below(slots.size())]);
}

void Scenario::await(Rule rule, const std::function<wire::Result<>()>& check) {
    wire::Result<> last = check();
    // The waits grow, because a look at every node costs as much as a second of the run.
    const wire::Time start = lab_.now();
    while (!last && lab_.now() - start < 1min) {
        lab_.run(100ms + (lab_.now() - start) / 2);
        last = check();
    }
    if (last) {
        return;
    }
    for (std::size_t node = 0; node < lab_.size(); ++node) {
        trace_.log("the view of node ", node, ":\n", lab_.ask(node, "CLUSTER NODES").text);
    }
    trace_.reportViolation(rule, "after a minute, ", last.failure().message);
}

} // namespace

Outcome runSeed(std::uint64_t seed, InjectedBug bug, std::ostream* trace) {
    return Scenario(seed, bug, trace).run();
}

std::string describeFailure(std::uint64_t seed, const Outcome& outcome) {
    return wire::concat("seed ", seed, ": ", outcome.violations.front().text,
                        "; replay it with `build/release/tests/bin/simulate --trace ", seed, "`");
}

} // namespace sim
