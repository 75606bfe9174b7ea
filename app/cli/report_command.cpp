#include "cli/offscreen.h"
#include "cli/output.h"
#include "cli/survey_command.h"
#include "report/report.h"

namespace cli {

int runReport(char* program, const Request& request) {
    const Offscreen application(program);
    const auto named = report::checkName(request.output);
    const auto writable = named ? checkOutput(request) : named;
    const auto earlier = writable ? openEarlier(request) : writable.failure();
    const auto survey = earlier ? takeSurvey(request) : earlier.failure();
    if (!survey) {
        return giveUp(model::reason(survey.failure()));
    }
    const auto saved = report::save(report::contentsOf(*survey, earlier->get()), request.output);
    return saved ? done : giveUp(model::reason(saved.failure()));
}

} // namespace cli
