// The planner on 16,384 slots: how long it takes, how even it gets, and how much it moves for that.
#include "bench/figures.h"
#include "model/planner/balance.h"

#include <chrono>
#include <cmath>
#include <functional>
#include <random>
#include <string>

using model::Balancing;

namespace {

using Random = std::mt19937;

/// Even ranges on the first `owners` of the holders.
Balancing cluster(std::size_t owners, std::size_t holders) {
    Balancing balancing{.holders = std::vector<Balancing::Holder>(holders), .slots = {}, .tolerance = 0.02};
    for (std::size_t slot = 0; slot < wire::slotCount; ++slot) {
        balancing.slots.push_back({.holder = slot * owners / wire::slotCount});
    }
    return balancing;
}

Balancing withKeys(Balancing balancing, Random& random) {
    std::poisson_distribution<std::uint64_t> keys(60);
    for (Balancing::Item& slot : balancing.slots) {
        slot.load += keys(random);
    }
    return balancing;
}

Balancing withTenants(Balancing balancing, Random& random) {
    const double exponent = std::uniform_real_distribution(0.8, 1.3)(random);
    for (int rank = 1; rank <= 2000; ++rank) {
        balancing.slots[random() % wire::slotCount].load += static_cast<std::uint64_t>(2e5 / std::pow(rank, exponent));
    }
    return balancing;
}

struct Scenario {
    const char* name;
    std::function<Balancing(std::size_t primaries, Random& random)> make;
};

const std::vector<Scenario> scenarios{
    {"by slots, one added", [](std::size_t n, Random&) { return cluster(n - 1, n); }},
    {"uniform, one added", [](std::size_t n, Random& random) { return withKeys(cluster(n - 1, n), random); }},
    {"uniform, doubled", [](std::size_t n, Random& random) { return withKeys(cluster(n / 2, n), random); }},
    {"uniform, no tolerance",
     [](std::size_t n, Random& random) {
         Balancing balancing = withKeys(cluster(n - 1, n), random);
         balancing.tolerance = 0;
         return balancing;
     }},
    {"Zipf", [](std::size_t n, Random& random) { return withTenants(cluster(n, n), random); }},
    {"Zipf, doubled", [](std::size_t n, Random& random) { return withTenants(cluster(n / 2, n), random); }},
    {"Zipf on uniform",
     [](std::size_t n, Random& random) { return withTenants(withKeys(cluster(n, n), random), random); }},
    {"one hot slot",
     [](std::size_t n, Random& random) {
         Balancing balancing = withKeys(cluster(n, n), random);
         balancing.slots[random() % wire::slotCount].load = wire::slotCount * 60 * 4;
         return balancing;
     }},
    {"fragmented, one added",
     [](std::size_t n, Random& random) {
         Balancing balancing = withKeys(cluster(n, n), random);
         for (Balancing::Item& slot : balancing.slots) {
             slot.holder = random() % (n - 1);
         }
         return balancing;
     }},
    {"uniform, one drained",
     [](std::size_t n, Random& random) {
         Balancing balancing = withKeys(cluster(n, n), random);
         balancing.holders[n / 2].weight = 0;
         return balancing;
     }},
    {"Zipf, one drained",
     [](std::size_t n, Random& random) {
         Balancing balancing = withTenants(cluster(n, n), random);
         balancing.holders[n / 2].weight = 0;
         return balancing;
     }},
    {"doubled, short of room",
     [](std::size_t n, Random& random) {
         Balancing balancing = withKeys(cluster(n / 2, n), random);
         for (Balancing::Item& slot : balancing.slots) {
             slot.bytes = slot.load;
         }
         for (std::size_t holder = n / 2; holder < n; holder += 2) {
             balancing.holders[holder].maxBytes = wire::slotCount * 30 / n;
         }
         return balancing;
     }},
};

double surplusOf(const Balancing& balancing) {
    std::vector<double> loads(balancing.holders.size());
    double total = 0;
    double weights = 0;
    for (const Balancing::Item& slot : balancing.slots) {
        loads[*slot.holder] += static_cast<double>(slot.load);
        total += static_cast<double>(slot.load);
    }
    for (const Balancing::Holder& holder : balancing.holders) {
        weights += holder.weight;
    }
    double surplus = 0;
    for (std::size_t holder = 0; holder < loads.size(); ++holder) {
        surplus += std::max(0.0, loads[holder] - total * balancing.holders[holder].weight / weights);
    }
    return surplus;
}

struct Figures {
    std::vector<double> milliseconds, before, after, floor, aboveFloor, movedOverSurplus, slots, ranges;

    void measure(const Balancing& balancing) {
        const auto start = std::chrono::steady_clock::now();
        const model::Balance plan = model::balance(balancing);
        milliseconds.push_back(
            std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start).count());
        before.push_back(plan.before);
        after.push_back(plan.after);
        floor.push_back(plan.floor);
        aboveFloor.push_back(plan.after - plan.floor);

        double moved = 0;
        slots.push_back(0);
        ranges.push_back(0);
        for (const model::Balance::Transfer& transfer : plan.transfers) {
            for (std::size_t index = 0; index < transfer.slots.size(); ++index) {
                const std::size_t slot = transfer.slots[index].index();
                moved += static_cast<double>(balancing.slots[slot].load);
                slots.back() += 1;
                ranges.back() += index > 0 && transfer.slots[index - 1].index() + 1 == slot ? 0 : 1;
            }
        }
        movedOverSurplus.push_back(moved == 0 ? 0 : moved / surplusOf(balancing));
    }

    void print(const std::string& what) const {
        const auto median = [](const std::vector<double>& values) { return bench::percentile(values, 0.5); };
        bench::print(what.c_str(), milliseconds, "ms");
        std::printf("    imbalance %.3f to %.3f, floor %.3f (worst +%.3f); moved %.2f of the surplus (worst %.2f); "
                    "%.0f slots in %.0f ranges\n",
                    median(before), median(after), median(floor), bench::percentile(aboveFloor, 1),
                    median(movedOverSurplus), bench::percentile(movedOverSurplus, 1), median(slots), median(ranges));
    }
};

} // namespace

int main() {
    for (const Scenario& scenario : scenarios) {
        for (const std::size_t primaries : {4U, 30U, 100U, 500U, 1000U}) {
            Figures figures;
            for (unsigned seed = 0; seed < (primaries <= 100 ? 20U : 3U); ++seed) {
                Random random(seed);
                Balancing balancing = scenario.make(primaries, random);
                if (std::ranges::all_of(balancing.slots, [](const auto& slot) { return slot.load == 0; })) {
                    std::ranges::for_each(balancing.slots, [](auto& slot) { slot.load = 1; });
                }
                figures.measure(balancing);
            }
            figures.print("planning " + std::to_string(primaries) + " primaries: " + scenario.name);
        }
    }
}
