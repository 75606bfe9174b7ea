#include "cli/output.h"
#include "cli/survey_command.h"
#include "report/report.h"
#include "widgets/theme.h"

#include <QApplication>

namespace cli {

int runReport(char* program, const Request& request) {
    qputenv("QT_QPA_PLATFORM", "offscreen");
    qputenv("QT_QPA_PLATFORMTHEME", "");
    int count = 1;
    std::array<char*, 2> arguments{program, nullptr};
    const QApplication application(count, arguments.data());
    model::installTranslation();
    const auto named = report::checkName(request.output);
    const auto writable = named ? checkOutput(request) : named;
    const auto earlier = writable ? openEarlier(request) : writable.failure();
    const auto survey = earlier ? takeSurvey(request) : earlier.failure();
    if (!survey) {
        return giveUp(model::reason(survey.failure()));
    }
    widgets::applyTheme(false);
    const auto saved = report::save(report::contentsOf(*survey, earlier->get()), request.output);
    return saved ? done : giveUp(model::reason(saved.failure()));
}

} // namespace cli
