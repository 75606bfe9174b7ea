#include "client/guard.h"

#include "wire/split.h"

#include <unordered_set>

namespace client {
namespace {

/// Commands by name, or by name|subcommand.
class CommandSet {
public:
    explicit CommandSet(std::string_view names) {
        for (const std::string_view name : wire::split(names, " ")) {
            names_.insert(name);
        }
    }

    bool has(const model::Command& command) const {
        const std::string name = model::wordAt(command, 0);
        return name.find('|') == std::string::npos &&
               (names_.contains(name) || names_.contains(name + '|' + model::wordAt(command, 1)));
    }

private:
    std::unordered_set<std::string_view> names_;
};

/// The allow-list. The flags from COMMAND cannot replace it: EVAL and PUBLISH are not flagged as writes, and PFCOUNT,
/// which is flagged read-only, rewrites its key. TOUCH, GETEX and SORT, which can store, are left out too. A name that
/// ends in | passes only with no argument: with one, HELLO changes the protocol or the user.
const CommandSet& readOnlyCommands() {
    static const CommandSet set(
        "ping hello| echo time info role lastsave dbsize readonly readwrite asking discard "
        "randomkey scan keys type exists select ttl pttl expiretime pexpiretime "
        "object|encoding object|freq object|idletime object|refcount memory|usage memory|stats "
        "config|get slowlog|get slowlog|len latency|latest latency|history "
        "client|list client|info client|id client|getname client|no-touch acl|whoami module|list function|list "
        "command| command|count command|info command|getkeys "
        "cluster|nodes cluster|info cluster|slots cluster|shards cluster|myid cluster|myshardid cluster|replicas "
        "cluster|slaves cluster|links cluster|keyslot cluster|countkeysinslot cluster|getkeysinslot "
        "cluster|slot-stats cluster|count-failure-reports "
        "get mget strlen getrange getbit bitcount bitpos "
        "hget hmget hlen hexists hstrlen hscan hkeys hvals hgetall httl "
        "llen lindex lrange lpos "
        "scard sismember smismember sscan smembers sinter sunion sdiff sintercard "
        "zcard zscore zmscore zrank zrevrank zcount zlexcount zscan "
        "zrange zrevrange zrangebyscore zrevrangebyscore zrangebylex zrevrangebylex "
        "xlen xrange xrevrange xpending xinfo|stream xinfo|groups xinfo|consumers "
        "geopos geodist geohash");
    return set;
}

/// Commands whose work grows with the size of a key or of the database, and commands that stop the server.
const CommandSet& stallingCommands() {
    static const CommandSet set(
        "keys flushall flushdb save bgsave bgrewriteaof shutdown debug client|pause client|kill cluster|reset "
        "eval evalsha eval_ro evalsha_ro fcall fcall_ro "
        "sort sort_ro lcs dump migrate copy bitop "
        "hkeys hvals hgetall hrandfield "
        "lrange lrem lpos linsert "
        "smembers srandmember sinter sunion sdiff sintercard sinterstore sunionstore sdiffstore "
        "zrange zrevrange zrangebyscore zrevrangebyscore zrangebylex zrevrangebylex zrandmember "
        "zunion zinter zdiff zunionstore zinterstore zdiffstore zrangestore "
        "xrange xrevrange xinfo|stream");
    return set;
}

/// Whether the command asks for 10,000 or more items at once, or has SAMPLES 0, which means all of them.
bool hasLargeCount(const model::Command& command) {
    constexpr std::size_t minDigitsOfLargeCount = 5;
    const bool scans = model::wordAt(command, 0).ends_with("scan");
    for (std::size_t index = 2; index < command.size(); ++index) {
        const std::string before = model::wordAt(command, index - 1);
        const bool isCount = (scans && before == "count") || before == "samples" ||
                             (index == 3 && model::wordAt(command, 1) == "getkeysinslot");
        if (isCount &&
            (command[index].size() >= minDigitsOfLargeCount || (before == "samples" && command[index] == "0"))) {
            return true;
        }
    }
    return false;
}

} // namespace

model::Result<> Guard::checkAllowed(const model::Command& command) const {
    if (locked_ && !readOnlyCommands().has(command)) {
        return model::fail(
            Tr::tr("Not sent: this connection is read-only, and %1 is not on its allow-list.")
                .arg(model::displayCommand(
                    {command.begin(), command.begin() + std::min<std::ptrdiff_t>(2, std::ssize(command))})));
    }
    return {};
}

bool canStall(const model::Command& command) {
    return stallingCommands().has(command) || hasLargeCount(command);
}

} // namespace client
