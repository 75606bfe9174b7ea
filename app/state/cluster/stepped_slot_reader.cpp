#include "state/cluster/stepped_slot_reader.h"

#include "jobs/survey/slot_listing.h"

namespace state {
namespace {

using model::SlotStep;

model::Result<SlotStep::Keys> keysOn(client::Session& session, const model::Snapshot& snapshot,
                                     const model::NodeId& node, model::Slot slot) {
    constexpr std::size_t maxNames = 6;
    const model::SlotListing listing = TRY(jobs::listSlot(session, snapshot, node, slot, maxNames));
    SlotStep::Keys keys{listing.keyCount};
    std::ranges::transform(listing.keys, std::back_inserter(keys.names), &model::SlotListing::Key::name);
    return keys;
}

model::Result<SlotStep> readStep(const JobContext& job, const jobs::MigrationProgress& progress) {
    // The marks are drawn from the snapshot, which must be no older than the keys.
    job.cluster.watch().fresh(std::chrono::seconds(1), job.stop);
    const model::SnapshotPtr snapshot = job.cluster.snapshot();
    const auto session = job.cluster.session();
    session->stopOn(job.stop);
    const model::Slot slot = progress.openSlots.front();
    SlotStep step;
    step.onSource = TRY(keysOn(*session, *snapshot, progress.from.id, slot));
    step.onTarget = TRY(keysOn(*session, *snapshot, progress.to.id, slot));
    if (step.onTarget.names.empty()) {
        return step;
    }
    const model::Command question{"EXISTS", step.onTarget.names.front()};
    jobs::RoutedClient client(job.cluster.session(job.observer), job.cluster.watch(), model::CommandTable::builtIn());
    const model::Exchanges exchanges = TRY(client.send(question, progress.from.id));
    if (const auto redirect = model::redirectIn(exchanges.front().reply, exchanges.front().endpoint)) {
        step.redirect = redirect->once ? SlotStep::Redirect::Ask : SlotStep::Redirect::Moved;
    }
    return step;
}

} // namespace

SteppedSlotReader::SteppedSlotReader(Services services, const LabActions& labActions)
    : services_(services), labActions_(labActions) {
    connect(&labActions, &LabActions::changed, this, &SteppedSlotReader::read);
    connect(&services.source, &SourceController::opening, this,
            [this] { isStepping_ = isReading_ = isStale_ = false; });
}

void SteppedSlotReader::read() {
    isStale_ = isReading_;
    if (isReading_ || !services_.source.lab()) {
        return;
    }
    const std::optional<jobs::MigrationProgress>& progress = labActions_.progress();
    const bool wasStepping =
        std::exchange(isStepping_, progress && labActions_.isStepByStep() && progress->openSlots.size() == 1);
    if (!isStepping_) {
        if (wasStepping) {
            services_.source.lab()->watch().announce({model::Event::Kind::SlotStepped});
        }
        return;
    }
    isReading_ = true;
    const auto work = [progress = *progress](const JobContext& job) {
        const auto step = readStep(job, progress);
        if (step) {
            job.cluster.watch().announce({.kind = model::Event::Kind::SlotStepped,
                                          .node = progress.from,
                                          .peer = progress.to,
                                          .slots = progress.openSlots,
                                          .step = std::make_shared<const SlotStep>(*step)});
        }
        return true;
    };
    services_.jobs.run(this, work, [this](bool) {
        isReading_ = false;
        if (isStale_) {
            read();
        }
    });
}

} // namespace state
