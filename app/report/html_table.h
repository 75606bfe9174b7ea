// A `model::Table` as HTML, under its title.
#pragma once

#include "model/base/table.h"

namespace report {

/// Trivial rows and empty columns are left out, and a table with no rows left gives nothing. The table of nodes always
/// has all its rows.
QString tableOf(const model::Table& whole, std::size_t maxRows = SIZE_MAX);

} // namespace report
