// Parses the command line, and runs a subcommand or opens the window.
#include "cli/arguments/arguments.h"
#include "cli/common/output.h"
#include "cli/lab_command.h"
#include "cli/slot_command.h"
#include "cli/survey_command.h"
#include "cli/traffic_command.h"
#include "cli/window_command.h"
#include "platform/standard_streams.h"

namespace {

cli::CommandResult run(int argc, char** argv) try {
    QCoreApplication::setApplicationVersion(QStringLiteral(SLOTLAB_VERSION));
    QCoreApplication::setOrganizationName(u"slotlab"_s);
    QCoreApplication::setApplicationName(u"slotlab"_s);
    cli::Invocation invocation;
    {
        const QCoreApplication application(argc, argv);
        model::installTranslation();
        auto parsed = cli::parse(argc, argv);
        if (const int* status = std::get_if<int>(&parsed)) {
            return *status;
        }
        invocation = std::get<cli::Invocation>(std::move(parsed));
        if (invocation.request.json) {
            model::installTranslation(u"en"_s);
        }
        const std::map<std::string_view, std::function<cli::CommandResult()>> subcommands{
            {"slot", [&] { return cli::runSlot(invocation.keys, invocation.request.json); }},
            {"lab", [&] { return cli::runLab(invocation.options); }},
            {"drill", [&] { return cli::runDrill(invocation.options, invocation.drill, invocation.request.json); }},
            {"check", [&] { return cli::runCheck(invocation.request); }},
            {"survey", [&] { return cli::runSurvey(invocation.request); }},
            {"traffic", [&] { return cli::runTraffic(invocation.request, invocation.rankedBy); }},
            {"retag", [&] { return cli::runRetag(invocation.request, invocation.retag, invocation.change); }},
            {"plan", [&] { return cli::runPlan(invocation.request, invocation.plan); }},
            {"apply", [&] { return cli::runApply(invocation.request, invocation.change); }},
            {"create", [&] { return cli::runCreate(invocation.request, invocation.node, invocation.change); }},
            {"node", [&] { return cli::runNode(invocation.request, invocation.node, invocation.change); }},
            {"watch", [&] { return cli::runWatch(invocation.request, invocation.watch); }},
            {"fix", [&] { return cli::runFix(invocation.request, invocation.change); }}};
        if (const auto found = subcommands.find(invocation.subcommand); found != subcommands.end()) {
            return found->second();
        }
    }
    // The remaining commands draw, so each makes its own QApplication. The QCoreApplication above had to end first,
    // because a process can have only one application object at a time.
    if (invocation.subcommand == "lesson") {
        return cli::runLesson(argv[0], invocation.lesson, invocation.options, invocation.request.json);
    }
    if (invocation.subcommand == "forecast") {
        return cli::runForecast(argv[0], invocation.request, invocation.forecast);
    }
    if (invocation.subcommand == "report") {
        return cli::runReport(argv[0], invocation.request);
    }
    return cli::runWindow(argv[0], invocation.options, invocation.request.source);
} catch (const std::bad_alloc&) {
    return model::fail(Tr::tr("There is not enough memory for this input."));
}

} // namespace

int main(int argc, char** argv) {
    // GLib's event loop is needed only on the main thread, for desktop integration, and makes each request of the I/O
    // thread slower.
    qputenv("QT_NO_THREADED_GLIB", "1");
    platform::protectStandardOutput();
    const cli::CommandResult result = run(argc, argv);
    const int status = result ? *result : cli::reportFailure(model::reason(result.failure()));
    return cli::finishOutput(status);
}
