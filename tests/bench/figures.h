// How benchmarks print what they measured. They report, and never fail on a figure.
#pragma once

#include <algorithm>
#include <cstdio>
#include <vector>

namespace bench {

inline double percentile(std::vector<double> values, double share) {
    std::ranges::sort(values);
    return values.at(std::min(values.size() - 1, static_cast<std::size_t>(share * static_cast<double>(values.size()))));
}

inline void print(const char* what, const std::vector<double>& values, const char* unit) {
    std::printf("%-58s median %8.1f, p99 %8.1f, worst %8.1f %s  (n = %zu)\n", what, percentile(values, 0.5),
                percentile(values, 0.99), percentile(values, 1), unit, values.size());
    std::fflush(stdout);
}

} // namespace bench
