// A series of snapshots as compressed differences. It keeps what the nodes reported, and derives the agreed picture
// again. Only the times of pings in the nodes' views are left out: they differ in every answer, and nothing shows them.
#pragma once

#include "model/recording/history.h"

#include <QCborArray>

namespace model {

/// For each slot that differs, how many slots lie before it since the last such, and the difference.
QCborValue differenceOf(const SlotFigures& before, const SlotFigures& after);
void applyDifference(const QCborValue& difference, std::optional<PerSlot>& figures);

class SnapshotEncoder {
public:
    /// Fills in the moment's change. Now and then it is a whole one, so that a seek has few to go through.
    void encode(const SnapshotPtr& snapshot, Moment& moment);

private:
    struct Encoded {
        Report report;
        QCborArray fields;
    };

    std::vector<Encoded> previous_;
    qsizetype bytesSinceWhole_ = 0;
    int changesSinceWhole_ = 0;
};

class SnapshotDecoder {
public:
    /// The first must be a whole one.
    void apply(const Moment& moment);
    SnapshotPtr snapshot();

private:
    struct Decoded {
        QCborArray fields;
        std::array<std::optional<PerSlot>, allMetrics.size()> figures;
        // Made from those when they are needed, and reset when they change.
        SlotLoad load;
        std::shared_ptr<const wire::NodesText> view;
    };

    Time takenAt_{};
    std::vector<Decoded> nodes_;
    SnapshotPtr snapshot_;
};

} // namespace model
