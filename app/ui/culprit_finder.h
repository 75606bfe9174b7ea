// Names the tag or key behind each hot slot, by listing some of the slot's keys.
#pragma once

#include "model/load.h"
#include "ui/workbench.h"

namespace ui {

class CulpritFinder : public QObject {
    Q_OBJECT

public:
    explicit CulpritFinder(Workbench& bench, QObject* parent = nullptr);

    const model::Culprits& culprits() const { return culprits_; }

private:
    void look();

    Workbench& bench_;
    model::Culprits culprits_;
    /// How many keys each slot had when it was listed. Listing is traffic too, so it is repeated only on a big change.
    std::map<model::Slot, std::uint64_t> keysWhenListed_;
};

} // namespace ui
