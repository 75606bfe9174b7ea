// The experiment that shows how an MSET, split by slot, is left half-written when one node is down. It sends the same
// MSET to a single instance for comparison.
#pragma once

#include "lab/lab.h"

namespace lab {

struct SplitWrite {
    /// Whether the key held its new value when it was read back.
    struct Row {
        std::string key;
        bool inCluster = false;
        bool inFrozenInstance = false;
        bool inWorkingInstance = false;
    };

    std::vector<Row> rows{};
    model::Exchanges exchanges{};
    bool halfWritten = false;
    QString explanation{};
};

/// Sets every key to an old value, freezes the node of the last key for a moment, sends one MSET for each slot, and
/// reads the keys back. Then starts a single instance, and sends it the whole MSET, frozen and working.
model::Result<SplitWrite> runSplitWrite(Lab& lab, const model::Commands& script);

} // namespace lab
