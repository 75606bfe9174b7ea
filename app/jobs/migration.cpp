#include "jobs/migration.h"

#include "jobs/atomic_move.h"
#include "jobs/classic_move.h"
#include "model/agreement.h"
#include "model/itinerary.h"

namespace jobs {
namespace {

using namespace std::chrono_literals;
using model::Move;
using model::Node;
using model::Result;
using model::Snapshot;

bool works(const Node* node) {
    return node && node->answers() && node->isPrimary() && !node->isFailed() && !node->cutOff;
}

/// A node refuses SETSLOT with a peer that it takes for a replica.
bool trusts(const Node* observer, const Node* peer) {
    const wire::NodeLine* line = works(observer) && peer ? model::lineAbout(peer->id, *observer) : nullptr;
    return line && !line->primary;
}

class Migration {
public:
    Migration(Haul& haul, const model::Plan& plan)
        : haul_(haul), plan_(plan), itinerary_(model::itineraryOf(haul.snapshot, plan)) {}

    MigrationOutcome run() {
        MigrationOutcome outcome{moveAll()};
        if (!outcome.result && !haul_.progress.openSlots.empty() && hasLostAnEnd()) {
            outcome.atRisk = model::setOf(haul_.progress.openSlots);
            const QString advice = adviceOnRestart();
            outcome.result = explainFailover(outcome.result.failure(), outcome.atRisk, makeWhole(), advice);
        }
        outcome.slotsMoved = haul_.progress.slotsMoved;
        outcome.slotsMoved > 0 ? haul_.awaitAgreement() : haul_.look();
        outcome.keysMoved = haul_.progress.keysMoved;
        outcome.left = model::setOf(model::leftOf(betweenLeaders(plan_), haul_.snapshot));
        return outcome;
    }

private:
    Result<> moveAll() {
        AtomicMover atomic(haul_);
        Result<> done = atomic.awaitEarlierJobs(plan_);
        model::Plan left = model::leftOf(plan_, haul_.snapshot);
        haul_.progress.slotsInPlan = model::slotsIn(left);
        for (auto move = left.begin(); done && move != left.end(); ++move) {
            done = haul_.count(*move);
        }
        const model::SlotSet open = model::openSlotsIn(haul_.snapshot);
        const Method method = haul_.control.method;
        bool prefersAtomic = method == Method::Atomic || (method == Method::Auto && haul_.control.pace.isFullSpeed());
        while (done && !left.empty()) {
            if (prefersAtomic && !open[left.front().slots.front().index()] && atomic.canMove(left.front())) {
                done = atomic.moveSome(left);
                // A job that the engine gave up has changed nothing, so its slots can still go key by key.
                if (!done && method == Method::Auto && atomic.wasDeclined()) {
                    prefersAtomic = false;
                    done = {};
                }
            } else {
                done = moveKeyByKey(haul_, left.front());
                left.erase(left.begin());
            }
        }
        return done;
    }

    model::Plan betweenLeaders(model::Plan plan) const {
        for (Move& move : plan) {
            for (model::NodeId* end : {&move.from, &move.to}) {
                const auto* party = itinerary_.find(*end);
                const Node* leader = party ? model::leaderOf(*party, haul_.snapshot) : nullptr;
                *end = leader ? leader->id : *end;
            }
        }
        return plan;
    }

    Move interrupted() const { return {haul_.progress.from.id, haul_.progress.to.id, haul_.progress.openSlots}; }

    bool hasLostAnEnd() {
        const Move move = interrupted();
        haul_.look();
        return !works(haul_.snapshot.find(move.from)) || !works(haul_.snapshot.find(move.to));
    }

    /// Waits for the failover, and then finishes the open slots between whichever nodes lead the two shards.
    Result<> makeWhole() {
        constexpr auto failoverPatience = 90s;
        const Move move = interrupted();
        const auto hasHope = [&](const model::NodeId& id) {
            const auto answers = [&](const model::NodeId& each) {
                return haul_.snapshot.find(each) && haul_.snapshot.find(each)->answers();
            };
            // A primary without slots is never replaced.
            const Node* leader = model::leaderOf(*itinerary_.find(id), haul_.snapshot);
            return leader && (leader->answers() || std::ranges::any_of(itinerary_.find(id)->replicas, answers));
        };
        const auto isSettled = [&](const Snapshot& now) {
            const Move between = betweenLeaders({move}).front();
            return trusts(now.find(between.from), now.find(between.to)) &&
                   trusts(now.find(between.to), now.find(between.from));
        };
        haul_.sayWaiting(Tr::tr("a failover"));
        haul_.lookUntil([&](const Snapshot& now) { return isSettled(now) || !hasHope(move.from) || !hasHope(move.to); },
                        failoverPatience, haul_.control.stop);
        haul_.sayWaiting({});
        if (!isSettled(haul_.snapshot)) {
            return model::fail(Tr::tr("No replica has taken over."));
        }
        return closeSlots(haul_, betweenLeaders({move}).front());
    }

    /// A Valkey node that wakes with a slot marked as importing, and hears first from the former source, claims the
    /// slot with a new epoch. Its successor then becomes its replica.
    QString adviceOnRestart() const {
        const Node* target = haul_.snapshot.find(haul_.progress.to.id);
        return !target || target->answers()
                   ? QString()
                   : Tr::tr(
                         "If %1 runs Valkey, delete the [SLOT-<-ID] marks from its nodes.conf before it starts again, "
                         "or it can take its shard back with old data.")
                         .arg(target->label());
    }

    static wire::Failure explainFailover(const wire::Failure& cause, const model::SlotSet& slots,
                                         const Result<>& mended, const QString& advice) {
        const QString risk =
            Tr::tr("A node failed or was replaced in mid-move (%1). At risk: %2 (%3), whose last writes "
                   "may not have reached a replica.")
                .arg(model::reason(cause), model::countSlots(slots.count()), model::formatSlots(slots));
        return model::fail(
            model::joinSentences({risk, mended ? QString() : model::reason(mended.failure()),
                                  mended ? model::joinSentences({Tr::tr("They are whole again, and closed."), advice})
                                         : Tr::tr("They are still open: close them when both shards are back.")}));
    }

    Haul& haul_;
    const model::Plan& plan_;
    model::Itinerary itinerary_;
};

} // namespace

double MigrationProgress::share() const {
    // Opening and closing a slot takes about as long as moving this many small keys.
    constexpr double keysPerSlot = 10;
    const double done =
        static_cast<double>(std::min(keysMoved, keysInPlan)) + keysPerSlot * static_cast<double>(slotsMoved);
    return done / std::max(1.0, static_cast<double>(keysInPlan) + keysPerSlot * static_cast<double>(slotsInPlan));
}

QString describe(const MigrationProgress& progress) {
    const QString text = Tr::tr("%1 → %2 · %3 of %4 · %5")
                             .arg(progress.from.name, progress.to.name, model::formatCount(progress.slotsMoved),
                                  model::countSlots(progress.slotsInPlan), model::countKeys(progress.keysMoved));
    if (!progress.waitingFor.isEmpty()) {
        return Tr::tr("%1 · waiting for %2").arg(text, progress.waitingFor);
    }
    const double share = progress.share();
    return share > 0 ? Tr::tr("%1 · ≈ %2 left").arg(text, model::formatSpan(progress.spent * (1 - share) / share))
                     : text;
}

QString describeNextStep(const MigrationProgress& progress) {
    const QString slot = model::formatSlot(progress.openSlots.front());
    const QString& from = progress.from.name;
    const QString& to = progress.to.name;
    switch (progress.next) {
    case Step::Importing:
        return Tr::tr("SETSLOT %1 IMPORTING on %2, so that it will take this slot’s keys").arg(slot, to);
    case Step::Migrating:
        return Tr::tr("SETSLOT %1 MIGRATING on %2, so that it answers ASK for keys it lacks").arg(slot, from);
    case Step::MoveKeys:
        return Tr::tr("MIGRATE keys of slot %1 from %2 to %3").arg(slot, from, to);
    case Step::TellTarget:
        return Tr::tr("SETSLOT %1 NODE on %2, which becomes the owner").arg(slot, to);
    case Step::TellSource:
        return Tr::tr("SETSLOT %1 NODE on %2, which answers MOVED from then on").arg(slot, from);
    case Step::TellOthers:
        break;
    }
    return Tr::tr("SETSLOT %1 NODE on the other primaries").arg(slot);
}

MigrationOutcome migrate(Cluster& cluster, client::Session& session, const model::Plan& plan,
                         const MigrationControl& control, Journal& journal) {
    Haul haul(cluster, session, control, journal);
    return Migration(haul, plan).run();
}

} // namespace jobs
