// Runs a range of seeds, or prints the trace of one.
#include "sim/scenario.h"
#include "wire/number.h"

#include <iostream>

namespace {

constexpr std::string_view usage = "Usage: simulate FIRST [LAST]   run these seeds, and name those that break a rule\n"
                                   "       simulate --trace SEED   print all that happens in one seed\n";

int runSeeds(std::uint64_t first, std::uint64_t last, std::ostream* trace) {
    const auto start = std::chrono::steady_clock::now();
    sim::EventCounts eventCounts;
    std::uint64_t failedCount = 0;
    for (std::uint64_t offset = 0; offset <= last - first; ++offset) {
        const sim::Outcome outcome = sim::runSeed(first + offset, sim::InjectedBug::None, trace);
        for (const auto& [event, count] : outcome.eventCounts) {
            eventCounts[event] += count;
        }
        if (!outcome.violations.empty()) {
            ++failedCount;
            std::cout << sim::describeFailure(first + offset, outcome) << '\n' << std::flush;
        }
    }
    for (const auto& [event, count] : eventCounts) {
        std::cout << event << ": " << count << '\n';
    }
    const std::chrono::duration<double> elapsed = std::chrono::steady_clock::now() - start;
    std::cout << failedCount << " of " << last - first + 1 << " seeds failed, in " << elapsed.count() << " s\n";
    return failedCount == 0 ? 0 : 1;
}

} // namespace

int main(int argumentCount, char** arguments) {
    const std::vector<std::string_view> words(arguments + 1, arguments + argumentCount);
    if (words.size() == 1 || words.size() == 2) {
        const bool traces = words.size() == 2 && words.front() == "--trace";
        const auto last = wire::parseNumber<std::uint64_t>(words.back());
        const auto first = traces ? last : wire::parseNumber<std::uint64_t>(words.front());
        if (first && last && *first <= *last) {
            return runSeeds(*first, *last, traces ? &std::cout : nullptr);
        }
    }
    std::cerr << usage;
    return 2;
}
