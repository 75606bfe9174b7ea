// The keys that clients WATCH. Each has a version, which goes up when the key is written.
#pragma once

#include <cstdint>
#include <map>
#include <memory>
#include <string>

namespace server {

class Watches {
public:
    /// The key is watched for as long as a copy lives, which must not be longer than this object does.
    using Version = std::shared_ptr<const std::uint64_t>;

    Version watch(std::string_view key) {
        const auto item = watched_.try_emplace(std::string(key)).first;
        Version version = item->second.holders.lock();
        if (!version) {
            version.reset(&item->second.version,
                          [this, item](const std::uint64_t* /*version*/) { watched_.erase(item); });
            item->second.holders = version;
        }
        return version;
    }

    void touch(std::string_view key) {
        if (const auto found = watched_.find(key); found != watched_.end()) {
            ++found->second.version;
        }
    }

    void touchAll() {
        for (auto& [key, watched] : watched_) {
            ++watched.version;
        }
    }

private:
    struct Watched {
        std::uint64_t version = 0;
        std::weak_ptr<const std::uint64_t> holders;
    };

    std::map<std::string, Watched, std::less<>> watched_;
};

} // namespace server
