// Repeats a student's actions on a fresh lab. It is used for grading, and to resume saved work.
#pragma once

#include "lessons/homework/work.h"
#include "lessons/script/script_runner.h"

namespace lessons {

struct Replay {
    ScriptRunner& runner;
    /// The students' copy.
    const Lesson& assignment;
    const PlayCallbacks& callbacks;
    const std::stop_token& stop;

    /// Returns whether `goal` has checks, and they all held at some moment. An action that fails is skipped, as it
    /// failed for the student too. If the student `hasLeft` the step, its own script runs even if `work` lacks that.
    bool repeatStep(std::size_t index, const StepWork& work, const Script& goal, bool hasLeft) const;
};

} // namespace lessons
