// A stop token that Ctrl-C, SIGTERM or SIGHUP triggers.
#pragma once

#include "platform/interrupt_handler.h"

#include <stop_token>

namespace cli {

/// Call `platform::InterruptHandler::blockSignals` first.
class InterruptStop {
public:
    std::stop_token token() const { return source_.get_token(); }
    bool isRequested() const { return source_.stop_requested(); }
    void request() const { source_.request_stop(); }

private:
    std::stop_source source_;
    platform::InterruptHandler handler_{[this] { request(); }};
};

} // namespace cli
