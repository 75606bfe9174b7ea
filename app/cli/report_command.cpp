#include "cli/common/offscreen.h"
#include "cli/common/output.h"
#include "cli/common/source_reader.h"
#include "cli/survey_command.h"
#include "report/report.h"

namespace cli {

CommandResult runReport(char* program, const Request& request) {
    const OffscreenApplication application(program);
    TRY(report::checkExtension(request.output));
    TRY(checkOutput(request));
    const model::SurveyPtr earlier = TRY(openEarlier(request));
    const SourceFacts facts = TRY(readSource(request, Wanted::Survey));
    TRY(report::save(report::contentsOf(*facts.survey, earlier.get(), true, facts.evidence().traffic), request.output));
    return exitSuccess;
}

} // namespace cli
