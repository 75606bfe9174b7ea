// The steps that balance() puts together, from the coarsest to the finest.
#pragma once

#include "model/planner/balance_assignment.h"

namespace model::balancer {

/// Does most of the work: places the huge slots, then moves load from primaries above their share to those below it, as
/// heavy slots and as ranges.
void spread(Assignment& assignment);

/// Moves about `amount` of load to the target, in few ranges. `sourceSlots` lists the source's slots in ascending
/// order, and is kept up to date. Returns false if the target ran out of room.
bool moveRanges(Assignment& assignment, std::vector<std::size_t>& sourceSlots, std::size_t target, Load amount);

/// Moves and swaps single slots for as long as that brings primaries closer to the band.
void refine(Assignment& assignment);

/// Undoes the moves of heavy slots since `start` that turned out not to be needed.
void undoNeedlessMoves(Assignment& assignment, const Assignment& start);

/// Tries the assignments of the few heaviest slots, for the fewest violations and then the least load moved since
/// `start`. It is exhaustive on a small case, and gives up after a fixed number of steps on a larger one.
void searchHeaviest(Assignment& assignment, const Assignment& start);

struct Schedule {
    std::vector<Balance::Transfer> transfers;
    Assignment outcome;
    /// False if some moves were left out because they wait for each other.
    bool isComplete = true;
};

/// Orders the moves from the original owners to `wanted`, so that no step overfills a primary or takes its last slot.
Schedule schedule(const Assignment& wanted);

} // namespace model::balancer
