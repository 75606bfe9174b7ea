// The nodes.conf that fuzzed nodes start from. The seeds of the bus fuzzer come from the peers that it names.
#pragma once

#include <string_view>

namespace fuzz {

inline constexpr std::string_view clusterText =
    "aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa 127.0.0.1:7000@17000 myself,master - 0 0 1 connected 0-5460\n"
    "bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb 127.0.0.1:7001@17001 master - 0 0 2 connected 5461-10922\n"
    "cccccccccccccccccccccccccccccccccccccccc 127.0.0.1:7002@17002 master - 0 0 3 connected 10923-16383\n"
    "dddddddddddddddddddddddddddddddddddddddd 127.0.0.1:7003@17003 slave "
    "bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb 0 0 2 connected\n"
    "vars currentEpoch 3 lastVoteEpoch 0\n";

} // namespace fuzz
