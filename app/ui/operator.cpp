#include "ui/operator.h"

#include "lab/formation.h"
#include "lab/rehearsal.h"
#include "ui/common/dialogs.h"

namespace ui {

Operator::Operator(Workbench& bench, QWidget* window) : bench_(bench), window_(window), production_(bench, window) {
    connect(&production_, &Production::lockChanged, this, &Operator::changed);
    connect(&production_, &Production::applied, this, &Operator::applied);
    connect(&bench, &Workbench::opening, this, [this] { finishReshaping({}, false); });
    connect(&bench, &Workbench::opened, this, &Operator::changed);
}

bool Operator::canPerform(const lab::Action& action) const {
    return bench_.lab() && (!action.reshapes || reshaping_.isEmpty());
}

void Operator::perform(std::string_view action, const lab::Operands& operands) {
    if (!hasLab()) {
        if (action == "rebalance") {
            Q_EMIT planWanted();
        } else if (action == "finish-move" && bench_.attachment()) {
            production_.fix();
        }
        return;
    }
    const lab::Action& chosen = *lab::findAction(action);
    QString title = Tr::tr(chosen.label).remove(u'…');
    QStringList names;
    for (const model::NodeId& id : chosen.usage.empty() ? std::vector<model::NodeId>() : operands.nodes) {
        const model::Node* subject = bench_.snapshot()->find(id);
        names << (subject ? subject->name : QString());
    }
    if (!names.isEmpty()) {
        title = tr("%1: %2").arg(names.join(u", "), title);
    }
    if (chosen.signal) {
        title += u" (%1)"_s.arg(QLatin1StringView(chosen.signal));
    }
    start(title, chosen.reshapes, operands, chosen.run,
          action == "rebalance"
              ? tr("Nothing to move: every primary has its even share of the slots, whatever is in them.")
              : QString());
}

void Operator::moveSlots(const model::SlotSet& slots, const model::NodeId& target) {
    if (!bench_.snapshot()->find(target)) {
        return;
    }
    if (!hasLab()) {
        draft(slots, target);
        return;
    }
    start(tr("Move %1").arg(model::countSlots(slots.count())), true, {{target}}, [slots](const lab::ActionCall& call) {
        const model::Plan plan = model::planTransfer(*call.lab.snapshot(), slots, call.node());
        return lab::moveSlots(call.lab, call.session, plan, call.control);
    });
}

void Operator::draft(const model::SlotSet& slots, const model::NodeId& target) {
    const model::Proposal proposal{*bench_.snapshot(), model::planTransfer(*bench_.snapshot(), slots, target)};
    Q_EMIT drafted(proposal);
    Q_EMIT reshaped(
        tr("A draft, to move %1. Nothing was sent.").arg(model::countSlots(model::slotsIn(proposal.moves))));
    Q_EMIT changed();
}

void Operator::apply(const model::Proposal& proposal) {
    const model::Itinerary itinerary = model::itineraryOf(proposal.before, proposal.moves);
    if (!hasLab()) {
        production_.apply(itinerary);
        return;
    }
    confirm(window_, tr("Apply the plan to the lab?"), model::summaryOf(proposal, true), tr("Apply"),
            [this, itinerary] {
                start(tr("Apply the plan"), true, {}, [itinerary](const lab::ActionCall& call) {
                    return lab::play(call.lab, call.session, itinerary, call.control);
                });
            });
}

void Operator::rehearse(const model::Proposal& proposal) {
    start(tr("Rehearsal"), true, {}, [proposal, epilogue = epilogue_](const lab::ActionCall& call) -> model::Result<> {
        const auto outcome = lab::rehearse(call.lab, call.session, proposal.before, proposal.moves, call.control);
        if (!outcome) {
            return outcome.failure();
        }
        *epilogue = tr("Of a client’s %1 reads meanwhile, %2 failed.")
                        .arg(model::formatCount(outcome->reads), model::formatCount(outcome->misses));
        return {};
    });
}

void Operator::start(const QString& title, bool reshapes, const lab::Operands& operands, Work work,
                     const QString& ifNothingMoved) {
    if (!bench_.lab()) {
        return;
    }
    if (reshapes && !reshaping_.isEmpty()) {
        Q_EMIT bench_.complained(tr("“%1” is still under way. Let it finish, or stop it.").arg(reshaping_));
        return;
    }
    // What is done is done to the live lab, and should be seen.
    bench_.player().goLive();
    Q_EMIT began(title);
    const std::stop_source stop = bench_.run(
        [this, pace = pace_, operands, work = std::move(work)](const Task& task) {
            const jobs::MigrationControl control{*pace, task.stop, [&](const jobs::MigrationProgress& progress) {
                                                     task.post([this, progress] {
                                                         progress_ = progress;
                                                         Q_EMIT changed();
                                                     });
                                                 }};
            auto result = work({task.lab(), *task.lab().session(task.observer), control, operands});
            return std::pair(std::move(result), task.stop.stop_requested());
        },
        [this, reshapes, ifNothingMoved](const std::pair<model::Result<>, bool>& ending) {
            const auto& [result, stopped] = ending;
            if (reshapes) {
                finishReshaping(ifNothingMoved, static_cast<bool>(result));
            }
            if (!result && !stopped) {
                Q_EMIT bench_.complained(model::reason(result.failure()));
            }
        });
    if (reshapes) {
        reshaping_ = title;
        stop_ = stop;
        Q_EMIT changed();
    }
}

void Operator::finishReshaping(const QString& ifNothingMoved, bool succeeded) {
    const auto progress = std::exchange(progress_, std::nullopt);
    reshaping_.clear();
    if (succeeded) {
        Q_EMIT reshaped(
            progress ? tr("Moved %1 with %2.")
                               .arg(model::countSlots(progress->slotsInPlan), model::countKeys(progress->keysMoved)) +
                           (epilogue_->isEmpty() ? QString() : u' ' + std::exchange(*epilogue_, {}))
                     : ifNothingMoved);
    }
    Q_EMIT changed();
}

} // namespace ui
