// The "Commands sent" tab: the commands behind each of the user's actions, under the action's title.
#pragma once

#include "state/common/transcript.h"
#include "state/source/services.h"

namespace state {

class CommandLog : public Transcript {
    Q_OBJECT

public:
    explicit CommandLog(Services services);
};

} // namespace state
