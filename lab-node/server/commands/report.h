// The `name:value` lines of INFO and CLUSTER INFO.
#pragma once

#include "wire/text.h"

namespace server::commands {

struct Report {
    void add(std::string_view name, const auto&... value) { text += wire::concat(name, ':', value..., "\r\n"); }

    std::string text;
};

} // namespace server::commands
