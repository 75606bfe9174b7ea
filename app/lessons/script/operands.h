// Reads and checks the words that follow a verb or a measure.
#pragma once

#include "model/base/text.h"

namespace lessons {

model::Result<int> wholeNumber(const QString& text, int min, int max);
/// Reads slots and ranges between commas, as in 0-99,3808.
std::optional<wire::SlotSet> slotsIn(const QString& word);

/// The failure for a name that no node of the lab has.
wire::Failure unknownNode(const QString& name);

/// Whether the words fit a usage: NODE, SLOT, SLOTS, NODES, COUNT and SECONDS are checked, a|b is one of the two,
/// and WORD... is one or more.
model::Result<> validateWords(const QStringList& words, QStringView usage);

} // namespace lessons
