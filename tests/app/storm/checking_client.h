// A client that writes, increments, deletes and expires keys of every type, and knows what each of them must hold.
#pragma once

#include "support/cluster_client.h"

#include <random>
#include <set>
#include <thread>

namespace storm {

class CheckingClient {
public:
    /// It has `keysPerTag` keys under each hash tag, which no other client touches.
    CheckingClient(int number, const std::vector<std::string>& tags, int keysPerTag, std::vector<std::uint16_t> ports,
                   unsigned seed);

    /// Creates the keys that do not exist. False if the cluster refused one.
    bool fill();
    void start();
    void stop() { thread_ = {}; }

    struct Audit {
        /// For each key that is not as the confirmed commands left it, what was expected and what was found.
        std::map<std::string, std::string> wrong;
        /// How many of the wrong keys exist although they were deleted.
        int returned = 0;
        int keysThatExist = 0;
        int confirmed = 0;
    };
    /// Reads every key, and goes on from what it finds.
    Audit audit();

private:
    /// A key's state is one number: a string's value or a collection's size, and 0 while the key does not exist.
    struct Key {
        std::string name;
        std::size_t type = 0;
        std::int64_t state = 0;
        /// The state if an unconfirmed command took effect. The key is then left alone until the next audit.
        std::optional<std::int64_t> possibleState{};
        bool isExpiring = false;
    };

    void change(Key& key);

    std::vector<Key> keys_;
    std::vector<std::uint16_t> ports_;
    support::ClusterClient client_;
    std::mt19937 random_;
    std::int64_t serial_ = 0;
    Audit audit_;
    std::jthread thread_;
};

} // namespace storm
