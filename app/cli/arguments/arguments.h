// Parses the command line into an Invocation.
#pragma once

#include "cli/apply_command.h"
#include "cli/drill_command.h"
#include "cli/forecast_command.h"
#include "cli/lessons/lesson_command.h"
#include "cli/plan_command.h"
#include "cli/procedure_command.h"
#include "cli/retag_command.h"
#include "cli/watch_command.h"
#include "lab/options.h"

namespace cli {

struct Invocation {
    /// Empty for the window.
    std::string subcommand;
    lab::Options options;
    Request request;
    std::vector<std::string> keys;
    PlanRequest plan;
    ForecastRequest forecast;
    ChangeRequest change;
    LessonRequest lesson;
    NodeRequest node;
    WatchRequest watch;
    RetagArguments retag;
    lab::DrillPlan drill;
    model::Metric rankedBy = model::Metric::Requests;
};

/// What to run, or the exit status if there is nothing to run, as after --help or a usage error.
std::variant<Invocation, int> parse(int argc, char** argv);

} // namespace cli
