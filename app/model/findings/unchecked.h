// What the checks could not look at. Without this list, the absence of findings would claim too much.
#pragma once

#include "model/topology/snapshot.h"

namespace model {

struct Unchecked {
    /// The codes of the findings that may have been missed. For scripts: never translated.
    QStringList codes;
    /// What they are about, and why they were not checked, in the language that is installed now.
    QString subject;
    QString why;

    QString text() const;
};

std::vector<Unchecked> uncheckedIn(const Snapshot& snapshot);
/// Whether more rights for the account would let more be checked.
bool isAnyCheckRefused(const Snapshot& snapshot);
/// "Not checked: …", or empty.
QString describe(const std::vector<Unchecked>& unchecked);

} // namespace model
