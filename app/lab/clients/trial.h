// Runs a trial, which measures what clients lose in a fault. A client for each shard writes numbered keys before,
// during and after the fault, and reads them back at the end.
#pragma once

#include "lab/lab.h"
#include "model/teaching/trial.h"

namespace lab {

/// Undoes its fault, restores the settings and deletes its keys, also when it is stopped early.
/// `onProgress` is called a few times a second, and before each stage begins. The observer sees the changes of
/// settings and the reading back.
model::Result<model::Trial> runTrial(Lab& lab, const model::TrialPlan& plan, const std::stop_token& stop,
                                     const client::Observer& observer,
                                     const std::function<void(const model::Trial&)>& onProgress);

} // namespace lab
