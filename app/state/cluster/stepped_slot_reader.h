// While a lab's move goes step by step, reads where its slot's keys are after each step, and asks the source for one
// that has left, as a client would. What it finds goes into the history.
#pragma once

#include "state/cluster/lab_actions.h"

namespace state {

class SteppedSlotReader : public QObject {
    Q_OBJECT

public:
    SteppedSlotReader(Services services, const LabActions& labActions);

private:
    void read();

    Services services_;
    const LabActions& labActions_;
    bool isStepping_ = false;
    /// Readings go one at a time, so that they are recorded in order.
    bool isReading_ = false;
    bool isStale_ = false;
};

} // namespace state
