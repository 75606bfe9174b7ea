#include "cli/window_command.h"

#include "cli/common/output.h"
#include "cli/common/source_reader.h"
#include "files/history/history_file.h"
#include "files/survey.h"
#include "lessons/catalogue.h"
#include "lessons/lesson_file.h"
#include "model/scenario/scenario_file.h"
#include "platform/interrupt_handler.h"
#include "ui/shell/main_window.h"
#include "ui/shell/view_menu.h"

#include <QApplication>
#include <QFileInfo>
#include <QIcon>

namespace cli {
namespace {

/// Qt has no way to ask whether it can open a display. It tries, and aborts if it cannot.
void explainMissingDisplay(QtMsgType type, const QMessageLogContext& /*context*/, const QString& message) {
    static QString firstMessage;
    if (firstMessage.isEmpty()) {
        firstMessage = message.section(u'\n', 0, 0).trimmed();
    }
    if (type == QtFatalMsg) {
        std::_Exit(
            reportFailure(Tr::tr("There is no display to open the window on (%1). These subcommands need none:\n"
                                 "  slotlab lab          runs a lab with no window\n"
                                 "  slotlab slot KEY...  shows each key’s hashed part and slot\n"
                                 "  slotlab check SOURCE, survey SOURCE, report SOURCE -o FILE\n"
                                 "  slotlab forecast SOURCE, plan SOURCE, apply PLAN, fix SOURCE, lesson run NAME\n"
                                 "  slotlab watch SOURCE, create HOST:PORT..., node VERB SOURCE NODE")
                              .arg(firstMessage)));
    }
}

/// Files do not change, so their recording is written at once: a copy of a recording, or else a single moment.
model::Result<> recordFiles(const Source& source, const model::Recording& recording, const QString& path) {
    model::RecordingWriter writer;
    if (recording.isEmpty()) {
        const model::Survey survey = TRY(takeSurvey({.source = source, .output = {}, .earlier = {}}));
        TRY(writer.open(path, {survey.engine, false, survey.takenAt}));
        return writer.write(model::Recorder().next(survey.cluster, {}));
    }
    TRY(writer.open(path, recording.provenance));
    for (const model::Moment& moment : recording.moments()) {
        TRY(writer.write(moment));
    }
    return {};
}

} // namespace

CommandResult runWindow(char* program, const lab::Options& options, const Source& source) {
    const QString onlyFile = source.names.size() == 1 ? source.names.front() : QString();
    const bool isRecording = files::isRecording(onlyFile);
    model::OpenedRecording opened = isRecording ? TRY(model::openRecording(onlyFile)) : model::OpenedRecording();
    const client::Target target = source.isCluster() ? TRY(source.resolve()) : client::Target();
    lessons::LessonPtr lesson;
    if (lessons::isLesson(onlyFile)) {
        lesson =
            TRY(lessons::findLesson(model::isStream(onlyFile) ? onlyFile : QFileInfo(onlyFile).absoluteFilePath()));
    }
    const bool isResult = lessons::isResult(onlyFile);
    const lessons::Work work = isResult ? TRY(lessons::openResult(onlyFile)) : lessons::Work();
    for (const QString& name : source.isCluster() ? QStringList() : source.names) {
        if (!QFileInfo::exists(name) && !model::isStream(name)) {
            return model::fail(
                Tr::tr("%1: no such file or subcommand. An address needs its port: HOST:PORT.").arg(name));
        }
    }
    const bool isForPlanning =
        model::isScenario(onlyFile) || (!source.names.isEmpty() && std::ranges::all_of(source.names, files::isHistory));
    const bool isStaticSource =
        !source.names.isEmpty() && !source.isCluster() && !lesson && !isResult && !isForPlanning;
    if (isStaticSource && !options.recordTo.isEmpty()) {
        TRY(recordFiles(source, opened.recording, options.recordTo));
    }
    platform::InterruptHandler::blockSignals();
    int count = 1;
    std::array<char*, 2> arguments{program, nullptr};
    const QtMessageHandler usual = qInstallMessageHandler(explainMissingDisplay);
    QApplication application(count, arguments.data());
    qInstallMessageHandler(usual);
    QApplication::setDesktopFileName(u"slotlab"_s);
    QApplication::setWindowIcon(QIcon(u":/slotlab.svg"_s));
    ui::applyLanguage();

    // Closing it ends its lab or its connection, even while other windows stay.
    ui::MainWindow& window = ui::MainWindow::make();
    window.state().source.setLabDefaults(options);
    if (isRecording) {
        window.replay(std::move(opened), onlyFile);
    } else if (source.isCluster()) {
        window.state().source.attach(target, options.recordTo);
    } else if (isForPlanning) {
        window.state().source.openLab(options);
        window.openFiles(source.names);
    } else if (lesson) {
        window.state().lessonController.start(lesson, 0, options.recordTo);
    } else if (isResult) {
        window.state().lessonController.resume(work);
    } else if (source.names.isEmpty()) {
        window.state().source.openLab(options);
    } else {
        window.state().source.readFiles(source.names, options.primaries, source.target.zones);
    }
    const platform::InterruptHandler interrupt(
        [] { QMetaObject::invokeMethod(qApp, [] { QApplication::exit(exitSuccess); }); });
    window.restore();
    window.show();
    return QApplication::exec();
}

} // namespace cli
