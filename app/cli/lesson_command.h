// slotlab lesson: lists the lessons, or plays one and checks each step against its lab.
#pragma once

#include "cli/exit_status.h"
#include "lab/options.h"

namespace cli {

struct LessonRequest {
    /// Empty for the list.
    QString name;
    QString screenshots;
    QString handout;
    QString language;
};

/// Makes its own application object. Of the lab options it uses only the engine and the first port.
CommandResult runLesson(char* program, const LessonRequest& request, const lab::Options& options, bool json);

} // namespace cli
