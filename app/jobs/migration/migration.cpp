#include "jobs/migration/migration.h"

#include "jobs/migration/atomic/atomic_move.h"
#include "jobs/migration/classic/classic_move.h"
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
    Migration(MigrationContext& context, const model::Plan& plan)
        : context_(context), plan_(plan), itinerary_(model::itineraryOf(context.snapshot, plan)) {}

    MigrationOutcome run() {
        MigrationOutcome outcome{moveAll()};
        if (!outcome.result && !context_.progress.openSlots.empty() && hasLostAnEnd()) {
            outcome.atRisk = model::setOf(context_.progress.openSlots);
            outcome.result = recover(outcome.result.failure());
        }
        outcome.slotsMoved = context_.progress.slotsMoved;
        outcome.slotsMoved > 0 ? context_.awaitAgreement() : context_.look();
        outcome.keysMoved = context_.progress.keysMoved;
        outcome.left = model::setOf(model::leftOf(betweenLeaders(plan_), context_.snapshot));
        return outcome;
    }

private:
    Result<> moveAll() {
        AtomicMover atomic(context_);
        Result<> done = atomic.awaitEarlierJobs(plan_);
        model::Plan left = model::leftOf(plan_, context_.snapshot);
        context_.progress.slotsInPlan = model::slotsIn(left);
        for (auto move = left.begin(); done && move != left.end(); ++move) {
            done = context_.count(*move);
        }
        const model::SlotSet open = model::openSlotsIn(context_.snapshot);
        const Method method = context_.control.method;
        bool prefersAtomic =
            method == Method::Atomic || (method == Method::Auto && context_.control.pace.isFullSpeed());
        while (done && !left.empty()) {
            if (prefersAtomic && !open[left.front().slots.front().index()] && atomic.canMove(left.front())) {
                done = atomic.moveSome(left);
                // A job that the engine gave up has changed nothing, so its slots can still go key by key.
                if (!done && method == Method::Auto && atomic.wasDeclined()) {
                    prefersAtomic = false;
                    done = {};
                }
            } else {
                done = moveKeyByKey(context_, left.front());
                left.erase(left.begin());
            }
        }
        return done;
    }

    model::Plan betweenLeaders(model::Plan plan) const {
        for (Move& move : plan) {
            for (model::NodeId* end : {&move.from, &move.to}) {
                const auto* party = itinerary_.find(*end);
                const Node* leader = party ? model::leaderOf(*party, context_.snapshot) : nullptr;
                *end = leader ? leader->id : *end;
            }
        }
        return plan;
    }

    Move interrupted() const {
        return {context_.progress.from.id, context_.progress.to.id, context_.progress.openSlots};
    }

    bool hasLostAnEnd() {
        const Move move = interrupted();
        context_.look();
        return !works(context_.snapshot.find(move.from)) || !works(context_.snapshot.find(move.to));
    }

    /// Waits for the failover, and then finishes the open slots between whichever nodes lead the two shards.
    Result<> makeWhole(const Move& move) {
        constexpr auto failoverPatience = 90s;
        const auto hasHope = [&](const model::NodeId& id) {
            const auto answers = [&](const model::NodeId& each) {
                return context_.snapshot.find(each) && context_.snapshot.find(each)->answers();
            };
            // A primary without slots is never replaced.
            const Node* leader = model::leaderOf(*itinerary_.find(id), context_.snapshot);
            return leader && (leader->answers() || std::ranges::any_of(itinerary_.find(id)->replicas, answers));
        };
        const auto isSettled = [&](const Snapshot& now) {
            const Move between = betweenLeaders({move}).front();
            return trusts(now.find(between.from), now.find(between.to)) &&
                   trusts(now.find(between.to), now.find(between.from));
        };
        context_.sayWaiting(Tr::tr("a failover"));
        context_.lookUntil(
            [&](const Snapshot& now) { return isSettled(now) || !hasHope(move.from) || !hasHope(move.to); },
            failoverPatience, context_.control.stop);
        context_.sayWaiting({});
        if (!isSettled(context_.snapshot)) {
            return model::fail(Tr::tr("No replica has taken over."));
        }
        return closeSlots(context_, betweenLeaders({move}).front());
    }

    /// Hands the slots back if the former target would reclaim them, and says so.
    QString keepFromFormerTarget(const Move& move) {
        const Move finished = betweenLeaders({move}).front();
        const Node* former = context_.snapshot.find(move.to);
        if (!former || !wouldReclaim(*context_.probeSession, *former, *context_.snapshot.find(finished.to))) {
            return {};
        }
        const QString label = former->label();
        MigrationProgress& progress = context_.progress;
        const MigrationProgress before = progress;
        const Result<> returned = handBack(context_, finished);
        progress.keysMoved = before.keysMoved - std::min(before.keysMoved, progress.keysMoved - before.keysMoved);
        progress.slotsMoved = before.slotsMoved - (progress.slotsMoved - before.slotsMoved);
        if (!returned) {
            return Tr::tr("They could not be moved back to %1 (%2). Close any open slots, and delete the [SLOT-<-ID] "
                          "marks from the nodes.conf of %3 before it starts again, or it can take its shard back with "
                          "old data.")
                .arg(before.from.name, model::reason(returned.failure()), label);
        }
        return progress.slotsMoved == before.slotsMoved
                   ? QString()
                   : Tr::tr("They are back with %1, or %2 could take its shard back with old data when it returns.")
                         .arg(before.from.name, label);
    }

    /// Gives the whole story, which is a failure even if all is well again.
    wire::Failure recover(const wire::Failure& cause) {
        const Move move = interrupted();
        QStringList sentences{
            Tr::tr("A node failed or was replaced in mid-move (%1). At risk: %2 (%3), whose last writes "
                   "may not have reached a replica.")
                .arg(model::reason(cause), model::countSlots(move.slots.size()),
                     model::formatSlots(model::setOf(move.slots)))};
        if (const Result<> mended = makeWhole(move)) {
            sentences << Tr::tr("They are whole again, and closed.") << keepFromFormerTarget(move);
        } else {
            sentences << model::reason(mended.failure())
                      << Tr::tr("They are still open: close them when both shards are back.");
        }
        return model::fail(model::joinSentences(sentences));
    }

    MigrationContext& context_;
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
    MigrationContext context(cluster, session, control, journal);
    return Migration(context, plan).run();
}

} // namespace jobs
