#include "state/cluster/lab_actions.h"

#include "lab/clients/rehearsal.h"
#include "lab/formation.h"

namespace state {

using model::Result;

LabActions::LabActions(Services services) : services_(services) {
    applySpeed();
    connect(&services.source, &SourceController::opening, this, [this] {
        resetReshaping();
        summary_.clear();
        draft_.reset();
        Q_EMIT changed();
    });
    connect(&services.source, &SourceController::opened, this, [this] {
        if (isRehearsal()) {
            startRehearsal();
        }
        Q_EMIT changed();
    });
}

bool LabActions::canPerform(const lab::Action& action) const {
    return services_.source.lab() && (!action.reshapes || reshaping_.isEmpty());
}

QStringList LabActions::namesOf(const std::vector<model::NodeId>& nodes) const {
    QStringList names;
    for (const model::NodeId& id : nodes) {
        const model::Node* node = services_.player.snapshot()->find(id);
        names << (node ? node->name : QString());
    }
    return names;
}

QString LabActions::lineForMove(const model::SlotSet& slots, const model::NodeId& target) const {
    QStringList ranges;
    for (const wire::SlotRange& range : wire::toRanges(slots)) {
        ranges << u"%1-%2"_s.arg(range.first.index()).arg(range.last.index());
    }
    return u"move: %1 %2"_s.arg(ranges.join(u','), namesOf({target}).front());
}

QString LabActions::titleOf(const lab::Action& action, const lab::Operands& operands) const {
    QString title = Tr::tr(action.label).remove(u'…');
    if (!action.usage.empty() && !operands.nodes.empty()) {
        title = tr("%1: %2").arg(namesOf(operands.nodes).join(u", "), title);
    }
    return action.signal ? u"%1 (%2)"_s.arg(title, QLatin1StringView(action.signal)) : title;
}

void LabActions::perform(std::string_view action, const lab::Operands& operands) {
    const lab::Action& chosen = *lab::findAction(action);
    const auto work = [run = chosen.run](const lab::ActionCall& call) -> Result<QString> {
        TRY(run(call));
        return QString();
    };
    Request request{titleOf(chosen, operands), work, operands, chosen.reshapes};
    QStringList words{model::displayBytes(action)};
    if (chosen.usage.starts_with("NODE") || chosen.usage == "ZONE") {
        words += namesOf(operands.nodes);
    }
    if (chosen.usage.ends_with("MS") || chosen.usage == "COUNT") {
        words << QString::number(chosen.usage == "COUNT" ? operands.count : operands.duration.count());
    }
    request.lines << u"do: "_s + words.join(u' ');
    if (action == "rebalance") {
        request.summaryIfNothingMoved =
            tr("Nothing to move: the slots are shared evenly. To move some yourself, drag across a map.");
    }
    start(request);
}

void LabActions::moveSlots(const model::SlotSet& slots, const model::NodeId& target) {
    const model::Snapshot& shown = *services_.player.snapshot();
    if (!shown.find(target)) {
        return;
    }
    if (!services_.source.lab()) {
        draft_ = {shown, model::planTransfer(shown, slots, target)};
        summary_ = tr("A draft, to move %1. Nothing was sent.").arg(model::countSlots(model::slotsIn(draft_->moves)));
        Q_EMIT drafted();
        Q_EMIT changed();
        return;
    }
    const auto work = [slots, target](const lab::ActionCall& call) -> Result<QString> {
        const model::Plan plan = model::planTransfer(*call.lab.snapshot(), slots, target);
        TRY(lab::moveSlots(call.lab, call.session, plan, call.control));
        return QString();
    };
    start({.title = tr("Move %1").arg(model::countSlots(slots.count())),
           .work = work,
           .lines = {lineForMove(slots, target)}});
}

void LabActions::apply(const model::Proposal& proposal) {
    const auto work =
        [plan = model::withBaseline(proposal.before, proposal.moves)](const lab::ActionCall& call) -> Result<QString> {
        TRY(lab::play(call.lab, call.session, plan, call.control));
        return QString();
    };
    Request request{tr("Apply the plan"), work};
    for (const model::Move& move : proposal.moves) {
        request.lines << lineForMove(model::setOf(move.slots), move.to);
    }
    start(request);
}

void LabActions::rehearse(const model::Proposal& proposal, const lab::Options& options) {
    rehearsal_ = proposal;
    services_.source.openLab(options);
}

bool LabActions::isRehearsal() const {
    // Any other lab that the user opens in this window has no slots in its options.
    return rehearsal_ && services_.source.lab() && !services_.source.options().slots.empty();
}

void LabActions::startRehearsal() {
    const auto work = [proposal = *rehearsal_](const lab::ActionCall& call) -> Result<QString> {
        const auto outcome = TRY(lab::rehearse(call.lab, call.session, proposal.before, proposal.moves, call.control));
        return tr("During the move, a client made %1 reads, and %2 failed.")
            .arg(model::formatCount(outcome.reads), model::formatCount(outcome.misses));
    };
    start({tr("Rehearsal"), work});
}

void LabActions::start(const Request& request) {
    if (!services_.source.lab()) {
        return;
    }
    if (request.reshapes && !reshaping_.isEmpty()) {
        services_.errors.report(tr("“%1” is still under way. Let it finish, or stop it.").arg(reshaping_));
        return;
    }
    // The action is on the live lab, so that is what the user must see.
    services_.player.goLive();
    services_.errors.clear();
    summary_.clear();
    Q_EMIT started(request.title);
    for (const QString& line : request.lines) {
        Q_EMIT acted(line);
    }

    const auto work = [this, pace = pace_, request](const JobContext& job) {
        const auto onProgress = [&](const jobs::MigrationProgress& progress) {
            job.post([this, progress] { setProgress(progress); });
        };
        const jobs::MigrationControl control{*pace, job.stop, onProgress};
        auto result = request.work({job.lab(), *job.lab().session(job.observer), control, request.operands});
        return std::pair(std::move(result), job.stop.stop_requested());
    };
    const auto finish = [this, request](const std::pair<Result<QString>, bool>& ending) {
        const auto& [result, wasStopped] = ending;
        if (request.reshapes) {
            finishReshaping(request.summaryIfNothingMoved, result);
        }
        if (!wasStopped) {
            services_.errors.check(result);
        }
    };
    const std::stop_source stop = services_.jobs.run(this, work, finish);
    if (request.reshapes) {
        reshaping_ = request.title;
        stop_ = stop;
    }
    Q_EMIT changed();
}

void LabActions::setProgress(const jobs::MigrationProgress& progress) {
    if (!progress_) {
        speedChangedAt_ = model::Clock::now();
        slotsMovedAtSpeedChange_ = progress.slotsMoved;
    }
    progress_ = progress;
    Q_EMIT changed();
}

void LabActions::finishReshaping(const QString& summaryIfNothingMoved, const Result<QString>& result) {
    if (result && progress_) {
        summary_ = tr("Moved %1 with %2.")
                       .arg(model::countSlots(progress_->slotsInPlan), model::countKeys(progress_->keysMoved));
        summary_ += result->isEmpty() ? QString() : u' ' + *result;
    } else if (result) {
        summary_ = summaryIfNothingMoved;
    }
    resetReshaping();
    if (result) {
        Q_EMIT reshaped();
    }
    Q_EMIT changed();
}

void LabActions::resetReshaping() {
    reshaping_.clear();
    progress_.reset();
    applySpeed();
}

std::optional<model::Clock::duration> LabActions::timeLeft() const {
    if (!progress_ || progress_->slotsMoved <= slotsMovedAtSpeedChange_) {
        return std::nullopt;
    }
    const auto movedSince = static_cast<std::int64_t>(progress_->slotsMoved - slotsMovedAtSpeedChange_);
    const auto left = static_cast<std::int64_t>(progress_->slotsInPlan - progress_->slotsMoved);
    return (model::Clock::now() - speedChangedAt_) / movedSince * left;
}

void LabActions::setSlotsPerSecond(double rate) {
    slotsPerSecond_ = rate;
    applySpeed();
    Q_EMIT changed();
}

void LabActions::applySpeed() {
    pace_->setSlotsPerSecond(slotsPerSecond_);
    speedChangedAt_ = model::Clock::now();
    slotsMovedAtSpeedChange_ = progress_ ? progress_->slotsMoved : 0;
}

} // namespace state
