#include "sim/scenario.h"

#include "sim/administrator.h"
#include "sim/agreement.h"
#include "sim/faults.h"
#include "sim/referee.h"
#include "sim/workload.h"

namespace sim {
namespace {

using namespace std::chrono_literals;

struct Shape {
    explicit Shape(Dice& dice)
        : shardCount(dice.oneOf({3U, 3U, 3U, 4U, 5U})), nodeCount(shardCount * dice.oneOf({2U, 3U})),
          nodeTimeout(dice.oneOf({500ms, 1000ms, 2000ms})), movesInStorm(dice.chance(40)), savesKeys(dice.chance(30)),
          requiresFullCoverage(dice.chance(70)), migratesReplicas(dice.chance(70)) {}

    std::size_t shardCount;
    std::size_t nodeCount;
    wire::Duration nodeTimeout;
    bool movesInStorm;
    bool savesKeys;
    bool requiresFullCoverage;
    bool migratesReplicas;
};

Conditions drawConditions(Dice& dice, const Shape& shape, Sabotage sabotage) {
    Conditions conditions;
    conditions.network = {dice.oneOf({1ms, 5ms, 25ms}), dice.oneOf({10ms, 1000ms}), dice.oneOf({0U, 5U, 30U})};
    conditions.longestClockOffset = dice.oneOf({0ms, 300ms, 3000ms});
    conditions.longestTickLag = dice.oneOf({2ms, 30ms});
    conditions.configure = [shape, sabotage](server::Settings& settings) {
        settings.replicationTimeout = 10s;
        settings.cluster.nodeTimeout = shape.nodeTimeout;
        // Redis's default ping period gives a replica time to stand again after a split vote, and so does this.
        settings.cluster.replicaValidityFactor = 30s / shape.nodeTimeout;
        settings.cluster.requireFullCoverage = shape.requiresFullCoverage;
        settings.cluster.allowReplicaMigration = shape.migratesReplicas;
        settings.cluster.replicaNeverFailsOver = sabotage == Sabotage::ReplicasNeverStand;
        if (shape.savesKeys) {
            settings.savePoints = {{3s, 1}};
        }
    };
    return conditions;
}

class Scenario {
public:
    Scenario(std::uint64_t seed, Sabotage sabotage, std::ostream* trace)
        : sabotage_(sabotage), dice_(seed), shape_(dice_),
          lab_(shape_.nodeCount, ~seed, drawConditions(dice_, shape_, sabotage)), journal_(lab_, trace),
          referee_(lab_, journal_, shape_.shardCount), administrator_(lab_, journal_, dice_.roll()),
          faults_(lab_, journal_, dice_.roll(), shape_.shardCount, shape_.nodeTimeout) {}

    Outcome run() {
        for (const auto act :
             {&Scenario::form, &Scenario::moveInPeace, &Scenario::storm, &Scenario::recover, &Scenario::loseAPrimary}) {
            if (journal_.isClean()) {
                (this->*act)();
            }
        }
        return journal_.outcome();
    }

private:
    void form();
    void moveInPeace();
    void storm();
    void recover();
    void loseAPrimary();

    bool moveASlot();
    void await(Rule rule, const std::function<wire::Result<>()>& check);
    void awaitHealth() {
        await(Rule::Agreement, [this] { return checkHealth(lab_, shape_.shardCount); });
    }

    Sabotage sabotage_;
    Dice dice_;
    Shape shape_;
    Simulation lab_;
    Journal journal_;
    Referee referee_;
    Administrator administrator_;
    Faults faults_;
    std::optional<Workload> workload_;
};

void Scenario::form() {
    journal_.note(shape_.nodeCount, " nodes in ", shape_.shardCount, " shards, with a node timeout of ",
                  shape_.nodeTimeout.count(), " ms", shape_.movesInStorm ? "; slots move in the storm" : "");
    lab_.form(shape_.shardCount);
    awaitHealth();
}

void Scenario::moveInPeace() {
    workload_.emplace(lab_, journal_, dice_.roll());
    if (sabotage_ == Sabotage::SlotHandedOverEarly) {
        administrator_.becomeCareless();
    }
    lab_.run(dice_.upTo(100ms));
    for (std::size_t count = 1 + dice_.below(2); count > 0 && journal_.isClean(); --count) {
        if (!moveASlot()) {
            journal_.violate(Rule::NoKeyLost, "a migration failed although nothing else did");
        }
        await(Rule::Agreement, [this] { return checkViews(lab_); });
    }
    workload_->audit();
}

void Scenario::storm() {
    // A cluster that has run for a while has its files on the disk.
    for (std::size_t node = 0; node < lab_.size(); ++node) {
        lab_.ask(node, "CLUSTER SAVECONFIG");
        if (shape_.savesKeys) {
            lab_.ask(node, "SAVE");
        }
        if (sabotage_ == Sabotage::DisksIgnoreFlushes) {
            lab_.ignoreFlushes(node);
        }
    }
    workload_->expectFaults();
    faults_.start();
    for (const wire::Time end = lab_.now() + 3s + 6 * shape_.nodeTimeout; lab_.now() < end;) {
        lab_.run(dice_.upTo(2 * shape_.nodeTimeout));
        if (shape_.movesInStorm) {
            moveASlot();
        }
    }
    faults_.stop();
    if (sabotage_ == Sabotage::NodeStaysCutOff) {
        lab_.isolate(0);
    }
}

void Scenario::recover() {
    // By then all that the faults held up has arrived.
    lab_.run(1s + shape_.nodeTimeout);
    workload_->stop();
    if (!shape_.movesInStorm) {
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
            administrator_.mend(slot);
        }
        administrator_.returnStrays(shape_.shardCount);
        return checkHealth(lab_, shape_.shardCount);
    });
}

/// A cluster can look well and yet be unable to survive the next failure.
void Scenario::loseAPrimary() {
    if (!dice_.chance(25)) {
        return;
    }
    // Every manual failover has run out by then, and every ban on voting again.
    lab_.run(5s);
    awaitHealth();
    const wire::NodesText view = viewOf(lab_, 0);
    std::vector<wire::NodeLine> primaries;
    std::ranges::copy_if(view.nodes, std::back_inserter(primaries), headsShard);
    if (!journal_.isClean()) {
        return;
    }
    const wire::NodeLine& primary = primaries[dice_.below(primaries.size())];
    const std::size_t victim = indexOf(primary);
    journal_.count("last kill");
    journal_.note("node ", victim, " dies for good");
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
    return administrator_.move(slots[dice_.below(slots.size())]);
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
        journal_.note("the view of node ", node, ":\n", lab_.ask(node, "CLUSTER NODES").text);
    }
    journal_.violate(rule, "after a minute, ", last.failure().message);
}

} // namespace

Outcome runSeed(std::uint64_t seed, Sabotage sabotage, std::ostream* trace) {
    return Scenario(seed, sabotage, trace).run();
}

std::string describeFailure(std::uint64_t seed, const Outcome& outcome) {
    return wire::concat("seed ", seed, ": ", outcome.violations.front().text,
                        "; replay it with `build/release/tests/bin/simulate --trace ", seed, "`");
}

} // namespace sim
