#include "lessons/script/command_allowlist.h"

#include "lessons/script/operands.h"
#include "wire/split.h"

#include <QRegularExpression>

namespace lessons {
namespace {

using model::wordAt;

/// No scripts, modules, debugging, replication from elsewhere, blocking, or settings that name a file.
constexpr std::string_view allowedCommands =
    "ping echo time info role dbsize randomkey scan keys type exists del unlink rename renamenx copy expire pexpire "
    "persist ttl pttl flushall flushdb save bgsave lastsave wait asking readonly readwrite multi exec "
    "discard watch unwatch memory|usage object|encoding config|get get set setnx setex getdel getset mget mset msetnx "
    "append strlen getrange incr incrby incrbyfloat decr decrby hset hget hmget hdel hlen hexists hkeys hvals hgetall "
    "hincrby lpush rpush lpop rpop llen lindex lrange ltrim lmove rpoplpush sadd srem scard sismember smembers smove "
    "sinter sunion sdiff sinterstore sunionstore sdiffstore zadd zrem zcard zscore zrank zrange zincrby zinter zunion "
    "zdiff zinterstore zunionstore zdiffstore cluster migrate config|set client|kill";

constexpr std::string_view allowedSettings =
    "appendonly maxmemory min-replicas-to-write min-replicas-max-lag cluster-node-timeout "
    "cluster-require-full-coverage cluster-replica-no-failover cluster-allow-reads-when-down maxmemory-policy save "
    "masterauth cluster-allow-replica-migration cluster-replica-validity-factor cluster-announce-port "
    "client-output-buffer-limit repl-backlog-size repl-rdb-channel rdb-key-save-delay";

bool isOwnPort(const std::string& word) {
    static const QRegularExpression port(uR"(\A\$[A-Za-z]{1,2}\d{0,2}\.port\z)"_s);
    return port.match(QString::fromStdString(word)).hasMatch();
}

bool namesOwnNode(const model::Command& command, std::size_t at) {
    return wordAt(command, at) == "127.0.0.1" && isOwnPort(wordAt(command, at + 1));
}

} // namespace

model::Result<model::Command> parseAllowedCommand(const QString& line) {
    const auto commands = model::parseCommands(line);
    if (!commands || commands->size() != 1) {
        return model::fail(Tr::tr("expected one command, with its quotes closed"));
    }
    const model::Command& command = commands->front();
    const std::string name = wordAt(command, 0);
    const std::string whole = name + '|' + wordAt(command, 1);
    if (name.find('|') != std::string::npos ||
        (!wire::hasWord(allowedCommands, name) && !wire::hasWord(allowedCommands, whole)) ||
        (whole == "config|set" && (command.size() != 4 || !wire::hasWord(allowedSettings, wordAt(command, 2))))) {
        return model::fail(Tr::tr("a lesson may not send %1").arg(model::displayCommand(command)));
    }
    if ((name == "migrate" && !namesOwnNode(command, 1)) ||
        (whole == "config|set" && wordAt(command, 2) == "cluster-announce-port" && !isOwnPort(command[3])) ||
        (whole == "cluster|meet" && (command.size() != 4 || !namesOwnNode(command, 2)))) {
        return model::fail(Tr::tr("a lesson reaches only its own nodes, so write the address as in 127.0.0.1 $B.port"));
    }
    return command;
}

model::Result<model::Command> withNodeAddresses(model::Command command, const model::Snapshot& snapshot) {
    static const QRegularExpression placeholder(uR"(\A\$([A-Za-z]{1,2}\d{0,2})(\.port)?\z)"_s);
    for (std::string& word : command) {
        if (const auto match = placeholder.match(QString::fromStdString(word)); match.hasMatch()) {
            const model::Node* node = snapshot.resolve(match.captured(1));
            if (!node) {
                return unknownNode(match.captured(1));
            }
            word = match.hasCaptured(2) ? std::to_string(node->endpoint.port) : node->id.text();
        }
    }
    return command;
}

model::Command withNodeNames(model::Command command, const model::Snapshot& snapshot) {
    for (std::size_t at = 1; at < command.size(); ++at) {
        const bool isPort = wire::hasWord("127.0.0.1 cluster-announce-port", wordAt(command, at - 1));
        for (const model::Node& node : snapshot.nodes) {
            if (command[at] == (isPort ? std::to_string(node.endpoint.port) : node.id.text())) {
                command[at] = '$' + node.name.toStdString() + (isPort ? ".port" : "");
            }
        }
    }
    return command;
}

} // namespace lessons
