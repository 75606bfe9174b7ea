// The sources that were open lately, kept in the settings. No password is among them.
#pragma once

#include "state/source/source_controller.h"

namespace state::recent {

struct Source {
    /// A recording counts as files.
    SourceController::Kind kind = SourceController::Kind::Files;
    /// The files, or the one folder of a kept lab.
    QStringList paths{};
    client::Target target{};
};

/// The latest first.
std::vector<Source> all();
/// Leaves out a lab that is not kept.
void add(const SourceController& source);
void clear();

} // namespace state::recent
