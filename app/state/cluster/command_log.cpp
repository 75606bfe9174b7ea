#include "state/cluster/command_log.h"

namespace state {

CommandLog::CommandLog(Services services) {
    connect(&services.source, &SourceController::opening, this, [this] {
        clear();
        addTitle(tr("Start the lab"));
    });
    connect(&services.source, &SourceController::commandsSent, this, [this, services](const SentBatch& batch) {
        addExchanges({batch.first}, *services.player.snapshot());
        if (batch.size > 1) {
            addNote(tr("… and %1 more in the same pipeline").arg(model::formatCount(batch.size - 1)));
        }
    });
}

} // namespace state
