#include "jobs/migration/classic/backup.h"

#include "jobs/cluster/checked_commands.h"
#include "wire/crc64.h"

namespace jobs {

using model::Result;
using std::chrono::milliseconds;

std::uint64_t Backup::fingerprint() const {
    // A payload ends in the engine's version and a checksum.
    constexpr std::size_t footerBytes = 10;
    const std::string_view value(payload.data(), payload.size() - std::min(payload.size(), footerBytes));
    // Its first byte is the type. These are a set and a hash as tables, and the hashes with expiring fields.
    constexpr std::string_view tableTypes = "\x02\x04\x16\x18";
    if (value.empty() || tableTypes.find(value.front()) == std::string_view::npos) {
        return wire::crc64(value) | 1;
    }
    std::array<std::uint32_t, 256> histogram{};
    for (const char byte : value) {
        ++histogram.at(static_cast<unsigned char>(byte));
    }
    return wire::crc64({reinterpret_cast<const char*>(histogram.data()), sizeof histogram}) | 1;
}

model::Command Backup::restore(const std::string& commandName) const {
    // A lifetime of 0 would mean for ever.
    const milliseconds lifetime =
        expiresAt ? std::max(milliseconds(1), std::chrono::ceil<milliseconds>(*expiresAt - model::Clock::now()))
                  : milliseconds(0);
    return {commandName, name, std::to_string(lifetime.count()), payload};
}

Result<std::vector<Backup>> readBackups(SlotReader& reader, const model::Member& node, int database,
                                        const std::vector<SizedKey>& keys, SlotReader::Asking asking, Expiry expiry) {
    model::Commands commands;
    std::vector<double> costs;
    for (const SizedKey& key : keys) {
        if (expiry == Expiry::Read) {
            commands.push_back({"PTTL", key.name});
            costs.push_back(1);
        }
        commands.push_back({"DUMP", key.name});
        costs.push_back(1 + static_cast<double>(key.bytes) / SlotReader::bytesPerCommand);
    }
    model::Replies replies = reader.ask(node, database, std::move(commands), asking, costs);
    const model::Time now = model::Clock::now();
    std::vector<Backup> backups;
    backups.reserve(keys.size());
    for (auto reply = replies.begin(); const SizedKey& key : keys) {
        Backup& backup = backups.emplace_back(Backup{true, key.name, database});
        if (expiry == Expiry::Read) {
            if (reply->kind == model::Reply::Kind::Integer && reply->integer >= 0) {
                backup.expiresAt = now + milliseconds(reply->integer);
            }
            ++reply;
        }
        if (reply->kind == model::Reply::Kind::Text) {
            backup.payload = std::move(reply->text);
        } else if (!meansAbsent(*reply)) {
            return refusal(node.name, {"DUMP", key.name}, *reply);
        }
        ++reply;
    }
    return backups;
}

Result<std::vector<bool>> findKeys(SlotReader& reader, const model::Member& node, int database,
                                   const std::vector<std::string>& keys, SlotReader::Asking asking) {
    model::Commands commands;
    for (const std::string& key : keys) {
        commands.push_back({"PTTL", key});
    }
    std::vector<bool> found;
    for (const model::Reply& reply : reader.ask(node, database, std::move(commands), asking)) {
        if (reply.failed() && !meansAbsent(reply)) {
            return refusal(node.name, {"PTTL", keys[found.size()]}, reply);
        }
        found.push_back(!meansAbsent(reply));
    }
    return found;
}

std::vector<std::string> keysWhere(const std::vector<std::string>& keys, const std::vector<bool>& chosen) {
    std::vector<std::string> some;
    for (std::size_t index = 0; index < keys.size(); ++index) {
        if (chosen[index]) {
            some.push_back(keys[index]);
        }
    }
    return some;
}

} // namespace jobs
