#include "cli/lessons/lesson_command.h"

#include "cli/common/offscreen.h"
#include "cli/common/output.h"
#include "cli/lessons/homework_commands.h"
#include "cli/lessons/play_lesson.h"
#include "lessons/catalogue.h"
#include "model/base/input_file.h"
#include "platform/interrupt_handler.h"

namespace cli {
namespace {

using lessons::translated;

int listLessons(bool json) {
    using enum model::Table::Kind;
    model::Table table{{}, {}, {{{}}, {Tr::tr("Name"), Text}, {Tr::tr("Minutes")}, {Tr::tr("Title"), Text}}};
    QJsonArray rows;
    for (const lessons::LessonPtr& lesson : lessons::builtInLessons()) {
        table.rows.push_back({{{QString::number(table.rows.size())},
                               {lesson->name},
                               {QString::number(lesson->minutes)},
                               {translated(lesson->title)}}});
        rows << QJsonObject{{u"name"_s, lesson->name}, {u"title"_s, lesson->title}, {u"minutes"_s, lesson->minutes}};
    }
    QJsonArray exercises;
    for (const lessons::LessonPtr& exercise : lessons::exercises()) {
        table.rows.push_back(
            {{{}, {exercise->name}, {QString::number(exercise->minutes)}, {translated(exercise->title)}}});
        exercises << QJsonObject{{u"name"_s, exercise->name}, {u"title"_s, exercise->title}};
    }
    model::Table incidentTable{
        {}, {}, {{Tr::tr("Incident"), Text}, {Tr::tr("Finding"), Text}, {Tr::tr("Title"), Text}}};
    QJsonArray incidents;
    for (const lessons::LessonPtr& incident : lessons::incidents()) {
        incidentTable.rows.push_back({{{incident->name}, {incident->finding}, {lessons::titleWithNeeds(*incident)}}});
        incidents << QJsonObject{
            {u"name"_s, incident->name}, {u"title"_s, incident->title}, {u"finding"_s, incident->finding}};
    }
    if (json) {
        printJson({{u"lessons"_s, rows}, {u"exercises"_s, exercises}, {u"incidents"_s, incidents}});
    } else {
        printTable(table);
        printLine({});
        printTable(incidentTable);
    }
    return exitSuccess;
}

} // namespace

CommandResult runLesson(char* program, const LessonRequest& request, const lab::Options& options, bool json) {
    // A lesson may come through a pipe, and Ctrl-C must end the wait for it.
    model::InputFile::openingOf(request.name);
    platform::InterruptHandler::blockSignals();
    const OffscreenApplication application(
        program, json && request.action != LessonRequest::Action::Assign ? u"en"_s : request.language);
    if (request.action == LessonRequest::Action::List) {
        return listLessons(json);
    }
    const lessons::LessonPtr lesson = TRY(lessons::findLesson(request.name));
    if (request.action == LessonRequest::Action::Assign) {
        return assignHomework(*lesson, request, json);
    }
    if (!options.engine.isEmpty() && !lesson->runsOn(options.engine)) {
        return model::fail(Tr::tr("%1: %2").arg(lesson->name, lessons::describeNeeds(*lesson)));
    }
    return request.action == LessonRequest::Action::Grade ? gradeHomework(*lesson, request, options, json)
                                                          : playLesson(lesson, request, options, json);
}

} // namespace cli
