// Makes up commands from the patterns in patterns.txt, and spoils some of them.
#pragma once

#include "support/reply.h"

#include <map>
#include <random>
#include <set>

namespace likeness {

class CommandMaker {
public:
    /// The last of the keys is kept for ranges by name. `payloads` are valid for RESTORE.
    CommandMaker(std::uint32_t seed, support::Words keys, support::Words payloads);

    support::Words next();
    /// From 0 up to, but without, `count`.
    std::size_t draw(std::size_t count) { return random_() % count; }
    const std::string& anyKey() { return keys_[draw(keys_.size())]; }
    const support::Words& keys() const { return keys_; }
    /// The commands that the patterns make.
    std::set<std::string> names() const;

private:
    void expand(const support::Words& pattern, support::Words& command);
    void spoil(support::Words& command);

    std::mt19937 random_;
    support::Words keys_;
    support::Words payloads_;
    std::map<std::string, std::vector<support::Words>> choices_;
    std::vector<support::Words> patterns_;
};

} // namespace likeness
