// Fuzzes slotlab's own file formats, and its readers of other programs' files. A file that a reader accepts is then
// also analysed, played or saved again.
#include "fuzz/formats.h"

#include "files/history/history_file.h"
#include "files/machine_list.h"
#include "files/saved_monitor.h"
#include "jobs/migration/journal.h"
#include "jobs/migration/plan_file.h"
#include "lab/nodes/folder.h"
#include "lessons/homework/assignment.h"
#include "lessons/homework/work.h"
#include "lessons/lesson_file.h"
#include "model/base/records.h"
#include "model/clients/lanes.h"
#include "model/findings/findings.h"
#include "model/recording/live_tables.h"
#include "model/recording/recording_file.h"
#include "model/scenario/scenario_file.h"
#include "model/survey/survey_file.h"
#include "model/survey/survey_tables.h"
#include "model/traffic/traffic_words.h"
#include "model/trend/trend.h"

namespace {

using fuzz::Format;

QByteArray fileOf(Format format, const QByteArray& bytes) {
    if (format != Format::Snapshot && format != Format::Recording) {
        return bytes;
    }
    QByteArray file = (format == Format::Snapshot ? model::snapshotSignature : model::recordingSignature).toByteArray();
    for (QCborValue record : QCborValue::fromCbor(bytes).toArray()) {
        if (QCborArray moment = record.toArray(); moment.at(fuzz::changeField).isByteArray()) {
            moment[fuzz::changeField] = qCompress(moment.at(fuzz::changeField).toByteArray(), 1);
            record = moment;
        }
        file += model::recordOf(record);
    }
    return file;
}

void analyse(const model::Result<model::Survey>& survey) {
    if (survey) {
        model::findingsIn(*survey);
        model::tablesOf(*survey);
        model::growthTable(*survey, *survey);
    }
}

void openRecording(const QString& path) {
    if (const auto opened = model::openRecording(path); opened && !opened->recording.isEmpty()) {
        model::Playhead playhead;
        playhead.seek(opened->recording, opened->recording.end());
        model::findingsIn({*playhead.snapshot(), playhead.history().culprits()});
        for (const model::Finding& finding : model::findingsIn(playhead.history().clientMistakes())) {
            finding.fullText();
        }
        model::clientLanes(opened->recording, {opened->recording.begin(), playhead.time()}, playhead.time());
        model::memberTable(*playhead.snapshot());
        model::eventTable(opened->recording, playhead.time());
    }
}

void openHistory(const QString& path) {
    if (const auto history = files::readHistory({path})) {
        for (const auto& [usage, points] : history->totals) {
            if (const auto trend = model::fitTrend(points)) {
                model::describe(*trend, usage);
            }
        }
    }
}

/// Its students' copy must open too.
void openLesson(const QString& path) {
    const auto lesson = lessons::openLesson(path, "lesson");
    if (lesson && lessons::saveStudentsCopy(**lesson, path) && !lessons::openLesson(path, "copy")) {
        qFatal("%s", lessons::openLesson(path, "copy").failure().message.c_str());
    }
}

/// What has been read must read again once it is saved.
template <typename Open, typename Save>
void openAndSave(const QString& path, Open open, Save save) {
    if (const auto read = open(path); read && save(*read, path) && !open(path)) {
        qFatal("%s", open(path).failure().message.c_str());
    }
}

} // namespace

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer names it
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    static const QTemporaryDir folder;
    if (size == 0 || data[0] >= static_cast<int>(Format::Count)) {
        return -1;
    }
    const auto format = static_cast<Format>(data[0]);
    const QString path = folder.filePath("lab.json");
    QFile file(path);
    if (!file.open(QIODevice::WriteOnly)) {
        qFatal("%s cannot be written", qPrintable(path));
    }
    file.write(fileOf(format, QByteArray(reinterpret_cast<const char*>(data) + 1, static_cast<qsizetype>(size) - 1)));
    file.close();
    switch (format) {
    case Format::Snapshot:
        analyse(model::openSurvey(path));
        break;
    case Format::Recording:
        openRecording(path);
        break;
    case Format::Scenario:
        openAndSave(path, model::openScenario, model::saveScenario);
        break;
    case Format::Plan:
        openAndSave(path, jobs::openPlan, jobs::savePlan);
        break;
    case Format::Journal:
        std::ignore = jobs::Journal().open(path);
        break;
    case Format::Lesson:
        openLesson(path);
        break;
    case Format::Result:
        openAndSave(path, lessons::openResult, lessons::saveResult);
        break;
    case Format::History:
        openHistory(path);
        break;
    case Format::Machines:
        std::ignore = files::readMachines(path);
        break;
    case Format::Source:
        analyse(files::survey({path}));
        break;
    case Format::Monitor:
        if (const auto traffic = files::readSavedMonitor({path})) {
            model::tablesOf(*traffic);
        }
        break;
    default:
        std::ignore = lab::Folder::open(folder.path());
    }
    return 0;
}
