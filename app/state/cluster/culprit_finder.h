// Names the tag or key behind each hot or heavy slot, by listing some of the slot's keys. The name goes into the
// history.
#pragma once

#include "model/topology/load.h"
#include "state/source/services.h"

namespace state {

class CulpritFinder : public QObject {
    Q_OBJECT

public:
    explicit CulpritFinder(Services services);

private:
    void listHotSlots();
    void announce(model::Slot slot, std::optional<model::Culprit> culprit) const;

    Services services_;
    /// How many keys each slot had when it was listed. Listing is traffic too, so it is repeated only on a big change.
    std::map<model::Slot, std::uint64_t> keysWhenListed_;
    model::Time lastCheckAt_{};
};

} // namespace state
