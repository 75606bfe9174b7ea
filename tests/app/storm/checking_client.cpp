#include "app/storm/checking_client.h"

#include <array>

namespace storm {
namespace {

using namespace std::chrono_literals;
using Words = support::ClusterClient::Words;

constexpr auto maxTtl = 200ms;

struct Type {
    const char* reader;
    /// Raises the key's state by one. "@" stands for a new element, and "#" for the new state.
    Words grow;
    /// Its reply is the new state.
    bool repliesWithState;
};

const std::array<Type, 7> types{{{"GET", {"SET", "#"}, false},
                                 {"GET", {"INCR"}, true},
                                 {"LLEN", {"RPUSH", "@"}, true},
                                 {"HLEN", {"HSET", "@", "@"}, false},
                                 {"SCARD", {"SADD", "@"}, false},
                                 {"ZCARD", {"ZADD", "1", "@"}, false},
                                 {"XLEN", {"XADD", "*", "field", "@"}, false}}};

Words commandToGrow(const std::string& key, const Type& type, std::int64_t state, std::int64_t serial) {
    Words words = type.grow;
    // Some elements are too long for the compact encodings.
    std::ranges::replace(words, std::string("@"), std::to_string(serial) + std::string(serial % 3 * 40, '.'));
    std::ranges::replace(words, std::string("#"), std::to_string(state + 1));
    words.insert(words.begin() + 1, key);
    return words;
}

std::int64_t stateIn(const std::string& reply) {
    if (reply.starts_with('-')) {
        return -1;
    }
    return reply.empty() ? 0 : std::stoll(reply);
}

} // namespace

CheckingClient::CheckingClient(int number, const std::vector<std::string>& tags, int keysPerTag,
                               std::vector<std::uint16_t> ports, unsigned seed)
    : ports_(std::move(ports)), client_(ports_.front(), 250ms), random_(seed) {
    for (const std::string& tag : tags) {
        for (int index = 0; index < keysPerTag; ++index) {
            keys_.push_back({"cart:{" + tag + "}:" + std::to_string(number) + ':' + std::to_string(index),
                             keys_.size() % types.size()});
        }
    }
}

bool CheckingClient::fill() {
    support::ClusterClient client(ports_.front());
    return std::ranges::all_of(keys_, [&](Key& key) {
        // A tenth stay free, for clients to create while their slot is open.
        if (key.state != 0 || random_() % 10 == 0) {
            return true;
        }
        return !client.ask(commandToGrow(key.name, types.at(key.type), key.state++, ++serial_)).starts_with('-');
    });
}

void CheckingClient::start() {
    thread_ = std::jthread([this](const std::stop_token& stop) {
        while (!stop.stop_requested()) {
            if (Key& key = keys_[random_() % keys_.size()]; !key.possibleState && !key.isExpiring) {
                change(key);
            }
            std::this_thread::sleep_for(1ms);
        }
    });
}

void CheckingClient::change(Key& key) {
    const Type& type = types.at(key.type);
    const auto choice = key.state == 0 ? 100 : random_() % 100;
    Words command = commandToGrow(key.name, type, key.state, ++serial_);
    if (choice < 30) {
        command = {"DEL", key.name};
    } else if (choice < 40) {
        command = {"PEXPIRE", key.name, std::to_string(1 + random_() % maxTtl.count())};
    }
    const std::int64_t next = choice < 40 ? 0 : key.state + 1;
    const std::string reply = client_.ask(command);
    if (reply == "-lost") {
        key.possibleState = next;
        client_.reroute(client_.lastPort(), ports_[random_() % ports_.size()]);
        return;
    }
    if (reply.starts_with('-')) {
        return;
    }
    if (client_.askNode(client_.lastPort(), {{"WAIT", "1", "100"}}).front() != "1") {
        key.possibleState = next;
        return;
    }
    ++audit_.confirmed;
    key.isExpiring = command.front() == "PEXPIRE";
    key.state = next;
    if (next > 0 && type.repliesWithState && stateIn(reply) != next) {
        audit_.wrong[key.name] = command.front() + " answered " + reply + ", and not " + std::to_string(next);
        key.state = stateIn(reply);
    }
}

CheckingClient::Audit CheckingClient::audit() {
    std::this_thread::sleep_for(maxTtl);
    support::ClusterClient client(ports_.front());
    for (std::size_t type = 0; type < types.size(); ++type) {
        std::vector<std::string> names;
        for (std::size_t index = type; index < keys_.size(); index += types.size()) {
            names.push_back(keys_[index].name);
        }
        const std::vector<std::string> replies = client.askEach(types.at(type).reader, names);
        for (std::size_t index = 0; index < names.size(); ++index) {
            Key& key = keys_[type + index * types.size()];
            const std::int64_t found = stateIn(replies[index]);
            if (found != key.state && found != key.possibleState) {
                audit_.wrong[key.name] = std::string(types.at(type).reader) + " answers “" + replies[index] +
                                         "”, and not " + std::to_string(key.state);
                audit_.returned += key.state == 0 ? 1 : 0;
            }
            key = {key.name, key.type, found};
            audit_.keysThatExist += found > 0 ? 1 : 0;
        }
    }
    return std::exchange(audit_, {});
}

} // namespace storm
