// slotlab lesson: lists the lessons, or plays one and checks each step against its lab.
#pragma once

#include "lab/options.h"

namespace cli {

struct LessonRequest {
    /// Empty for the list.
    QString name;
    QString screenshots;
    QString handout;
    QString language;
};

/// Makes its own application object. Of the options it takes the engine and the first port.
int runLesson(char* program, const LessonRequest& request, const lab::Options& options, bool json);

} // namespace cli
