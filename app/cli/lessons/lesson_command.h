// slotlab lesson: lists the lessons, plays one, assigns one as homework, or grades the results.
#pragma once

#include "cli/common/exit_status.h"
#include "lab/options.h"

namespace cli {

struct LessonRequest {
    enum class Action { List, Run, Assign, Grade } action = Action::List;
    QString name;
    QString screenshots;
    QString worksheet;
    QString answerKey;
    /// The students' copy, or the CSV of grades.
    QString output;
    QStringList results;
    QString language;
};

/// Makes its own application object. Of the lab options it uses only the engine and the first port.
CommandResult runLesson(char* program, const LessonRequest& request, const lab::Options& options, bool json);

} // namespace cli
