#include "cli/window_command.h"

#include "cli/interrupt.h"
#include "cli/output.h"
#include "ui/main_window.h"

#include <QApplication>

namespace cli {
namespace {

/// Qt has no way to ask whether it can open a display. It tries, and aborts if it cannot.
void explainMissingDisplay(QtMsgType type, const QMessageLogContext& /*context*/, const QString& message) {
    static QString firstComplaint;
    if (firstComplaint.isEmpty()) {
        firstComplaint = message.section(u'\n', 0, 0).trimmed();
    }
    if (type == QtFatalMsg) {
        std::_Exit(giveUp(Tr::tr("There is no display to open the window on (%1). These subcommands need none:\n"
                                 "  slotlab lab          runs a lab with no window\n"
                                 "  slotlab slot KEY...  shows each key’s hashed part and slot")
                              .arg(firstComplaint)));
    }
}

} // namespace

int runWindow(char* program, const lab::Options& options, const QString& recording) {
    auto opened = recording.isEmpty() ? model::OpenedRecording() : model::openRecording(recording);
    if (!opened) {
        return giveUp(model::reason(opened.failure()));
    }
    int count = 1;
    std::array<char*, 2> arguments{program, nullptr};
    const QtMessageHandler usual = qInstallMessageHandler(explainMissingDisplay);
    QApplication application(count, arguments.data());
    qInstallMessageHandler(usual);
    QApplication::setOrganizationName(u"slotlab"_s);
    QApplication::setApplicationName(u"slotlab"_s);
    model::installTranslation();

    ui::MainWindow window =
        recording.isEmpty() ? ui::MainWindow(options) : ui::MainWindow(std::move(*opened), recording);
    const Interrupt interrupt([] { QMetaObject::invokeMethod(qApp, [] { QApplication::exit(done); }); });
    window.show();
    return QApplication::exec();
}

} // namespace cli
