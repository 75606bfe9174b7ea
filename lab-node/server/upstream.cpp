#include "server/upstream.h"

#include "server/core.h"
#include "store/snapshot.h"
#include "wire/number.h"
#include "wire/split.h"

namespace server {

using namespace std::chrono_literals;

void Upstream::follow(const std::optional<wire::Address>& primary) {
    if (primary == primary_) {
        return;
    }
    disconnect();
    if (!primary_) {
        core_.feed.stop();
    }
    // Data from another primary must not make this node look fit to replace the new one.
    heardAt_ = lostAt_ = wire::never;
    primary_ = primary;
    lastFailure_.clear();
    if (primary_) {
        core_.log("Connecting to the primary at ", primary_->text());
        connect();
    } else {
        // From here on this node's writes are its own, and no longer those of its old primary.
        core_.history.id = core_.randomId();
    }
}

void Upstream::connect() {
    connection_ = core_.dial(*primary_);
    phase_ = Phase::Connecting;
    progressAt_ = core_.now;
}

void Upstream::disconnect() {
    if (phase_ == Phase::Streaming) {
        lostAt_ = core_.now;
        core_.drop(connection_);
    } else if (phase_ != Phase::Idle) {
        core_.close(connection_);
    }
    phase_ = Phase::Idle;
    input_ = std::string();
    snapshotBytes_.reset();
}

void Upstream::fail(const std::string& reason) {
    if (std::exchange(lastFailure_, reason) != reason) {
        core_.log("Cannot replicate from ", primary_->text(), ": ", reason);
    }
    // Each attempt that gets as far as a transfer costs the primary a snapshot.
    retryAt_ = core_.now + (phase_ == Phase::Transferring ? 1000ms : 200ms);
    disconnect();
}

void Upstream::request(const std::vector<std::string_view>& arguments) {
    std::string bytes;
    wire::appendRequest(bytes, arguments);
    core_.send(connection_, std::move(bytes));
}

void Upstream::connected() {
    const Settings& settings = core_.settings;
    phase_ = Phase::Greeting;
    awaitedGreetings_ = 0;
    const auto greet = [this](const std::vector<std::string_view>& arguments) {
        request(arguments);
        ++awaitedGreetings_;
    };
    if (!settings.primaryPassword.empty()) {
        greet({"AUTH", settings.primaryPassword});
    }
    greet({"REPLCONF", "listening-port",
           std::to_string(settings.replicaAnnouncedPort != 0 ? settings.replicaAnnouncedPort : settings.port)});
    if (!settings.replicaAnnouncedHost.empty()) {
        greet({"REPLCONF", "ip-address", settings.replicaAnnouncedHost});
    }
}

wire::Result<> Upstream::readLine(std::string_view line) {
    const auto words = wire::split(line, " \r");
    // A primary that is preparing a snapshot sends empty lines to show that it is alive.
    if (words.empty()) {
        return {};
    }
    if (phase_ == Phase::Greeting && words[0] == "+OK") {
        // Redis refuses a PSYNC that is pipelined behind other commands.
        if (--awaitedGreetings_ == 0) {
            request({"PSYNC", "?", "-1"});
            phase_ = Phase::AskingForSync;
        }
        return {};
    }
    if (phase_ == Phase::AskingForSync && words.size() == 3 && words[0] == "+FULLRESYNC" &&
        wire::NodeId::parse(words[1]) && wire::parseInteger(words[2]).value_or(-1) >= 0) {
        offeredId_ = words[1];
        offeredOffset_ = *wire::parseInteger(words[2]);
        phase_ = Phase::Transferring;
        return {};
    }
    if (phase_ == Phase::Transferring && line.starts_with('$')) {
        snapshotBytes_ = wire::parseNumber<std::size_t>(words[0].substr(1));
    }
    if (snapshotBytes_) {
        return {};
    }
    // Only the code of an error is shown, because the rest may repeat a password.
    constexpr std::size_t longestCode = 20;
    return wire::Failure{wire::concat("it answered ", words[0].substr(0, longestCode))};
}

std::string Upstream::received(std::string_view bytes) {
    constexpr std::size_t longestLine = 4096;
    progressAt_ = core_.now;
    input_ += bytes;
    while (!snapshotBytes_) {
        const std::size_t end = input_.find('\n');
        if (end == std::string::npos) {
            if (input_.size() > longestLine) {
                fail("its answer has no end");
            }
            return {};
        }
        if (const auto read = readLine(std::string_view(input_).substr(0, end)); !read) {
            fail(read.failure().message);
            return {};
        }
        input_.erase(0, end + 1);
    }
    if (input_.size() < *snapshotBytes_) {
        return {};
    }
    std::string stream = input_.substr(*snapshotBytes_);
    loadSnapshot();
    return stream;
}

void Upstream::loadSnapshot() {
    const std::string file = std::exchange(input_, {});
    if (const auto loaded = store::loadSnapshot({file.data(), *snapshotBytes_}, core_.keyspace); !loaded) {
        fail("its snapshot " + loaded.failure().message);
        return;
    }
    core_.log("In sync with ", primary_->text(), ": loaded ", core_.keyspace.size(), " keys");
    core_.history = {offeredId_, offeredOffset_, true};
    core_.snapshots.noteChange();
    if (core_.aof.isRecording()) {
        core_.aof.rewrite();
    }
    core_.watches.touchAll();
    phase_ = Phase::Streaming;
    lastFailure_.clear();
    Client& client = core_.clients[connection_];
    client.id = connection_;
    client.role = Client::Role::Primary;
    client.authenticated = true;
    noteStreamData();
    acknowledge();
}

void Upstream::noteStreamData() {
    heardAt_ = progressAt_ = core_.now;
}

void Upstream::acknowledge() {
    if (phase_ == Phase::Streaming) {
        request({"REPLCONF", "ACK", std::to_string(core_.history.offset)});
        acknowledgedAt_ = core_.now;
    }
}

void Upstream::tick() {
    if (phase_ == Phase::Idle) {
        if (primary_ && core_.now >= retryAt_) {
            connect();
        }
    } else if (core_.now - progressAt_ > core_.settings.replicationTimeout) {
        fail("it has been silent for longer than repl-timeout");
    } else if (core_.now - acknowledgedAt_ >= 1s) {
        acknowledge();
    }
}

} // namespace server
