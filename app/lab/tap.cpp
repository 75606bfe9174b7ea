#include "lab/tap.h"

#include "wire/number.h"

#include <boost/asio/io_context.hpp>
#include <boost/asio/ip/tcp.hpp>
#include <boost/asio/post.hpp>
#include <boost/asio/steady_timer.hpp>
#include <boost/asio/write.hpp>
#include <fcntl.h>

#include <future>
#include <map>
#include <thread>

namespace lab {
namespace {

namespace asio = boost::asio;
using asio::ip::tcp;
using boost::system::error_code;
using Isolated = std::set<std::uint16_t>;

tcp::endpoint loopback(std::uint16_t port) {
    return {asio::ip::address_v4::loopback(), port};
}

/// Asio leaves its sockets open across exec, and a node that inherited one would keep it alive.
void keepFromChildren(int descriptor) {
    ::fcntl(descriptor, F_SETFD, FD_CLOEXEC);
}

/// The announced port of the node that opened a connection, from the first bytes that it sent.
std::optional<std::uint16_t> callerIn(std::string_view opening, bool onBus) {
    if (onBus) {
        constexpr std::size_t portOffset = 10;
        if (opening.size() < portOffset + 2) {
            return std::nullopt;
        }
        const auto byte = [&](std::size_t at) { return static_cast<std::uint8_t>(opening[at]); };
        return static_cast<std::uint16_t>(byte(portOffset) << 8 | byte(portOffset + 1));
    }
    constexpr std::string_view replicaGreeting = "\r\nlistening-port\r\n$";
    const std::size_t greeting = opening.find(replicaGreeting);
    if (greeting == std::string_view::npos) {
        return std::nullopt;
    }
    const std::size_t lengthEnd = opening.find('\n', greeting + replicaGreeting.size());
    const std::size_t end = opening.find('\r', lengthEnd);
    return end == std::string_view::npos
               ? std::nullopt
               : wire::parseNumber<std::uint16_t>(opening.substr(lengthEnd + 1, end - lengthEnd - 1));
}

/// One relayed connection.
class Link : public std::enable_shared_from_this<Link> {
public:
    Link(tcp::socket caller, std::uint16_t callee, bool onBus, const Isolated& isolated)
        : caller_{std::move(caller)}, callee_{tcp::socket(caller_.socket.get_executor())}, calleePort_(callee),
          onBus_(onBus), isolated_(isolated) {}

    void start(std::uint16_t realPort) {
        callee_.socket.async_connect(loopback(realPort), [self = shared_from_this()](error_code failed) {
            if (!failed) {
                self->pump(self->caller_, self->callee_);
                self->pump(self->callee_, self->caller_);
            }
        });
        for (End* end : {&caller_, &callee_}) {
            error_code ignored;
            std::ignore = end->socket.set_option(tcp::no_delay(true), ignored);
            keepFromChildren(end->socket.native_handle());
        }
    }

    /// A stream with a hole in it cannot go on, so both ends must reconnect once the way is clear.
    void closeIfHealed() {
        if (hasHole_ && !isCut()) {
            close();
        }
    }

private:
    struct End {
        tcp::socket socket;
        std::array<char, 16384> buffer{};
    };

    bool isCut() const { return callerPort_ && (isolated_.contains(*callerPort_) || isolated_.contains(calleePort_)); }

    void identifyCaller(std::string_view bytes) {
        constexpr std::size_t longestOpening = 512;
        if (!callerPort_ && opening_.size() < longestOpening) {
            opening_ += bytes.substr(0, longestOpening);
            callerPort_ = callerIn(opening_, onBus_);
        }
    }

    void pump(End& from, End& to) {
        from.socket.async_read_some(asio::buffer(from.buffer),
                                    [self = shared_from_this(), &from, &to](error_code failed, std::size_t size) {
                                        failed ? self->passOnEnd(from, to, failed) : self->forward(from, to, size);
                                    });
    }

    void forward(End& from, End& to, std::size_t size) {
        if (&from == &caller_) {
            identifyCaller({from.buffer.data(), size});
        }
        // The connection stays open, as in a real partition. Closing it would tell the other end at once.
        if (isCut()) {
            hasHole_ = true;
            pump(from, to);
            return;
        }
        asio::async_write(to.socket, asio::buffer(from.buffer, size),
                          [self = shared_from_this(), &from, &to](error_code failed, std::size_t) {
                              failed ? self->close() : self->pump(from, to);
                          });
    }

    void passOnEnd(End& from, End& to, error_code why) {
        // Across a cut, a primary must not learn that its replica has hung up. On the bus that tells nobody anything,
        // and nodes dial again so often that the half-open connections would pile up.
        if (isCut() && !onBus_) {
            hasHole_ = true;
            std::ignore = from.socket.close(why);
            return;
        }
        // A client may close its sending half and still wait for the replies.
        if (why != asio::error::eof || &to == &caller_ || to.socket.shutdown(tcp::socket::shutdown_send, why)) {
            close();
        }
    }

    void close() {
        error_code ignored;
        std::ignore = caller_.socket.close(ignored);
        std::ignore = callee_.socket.close(ignored);
    }

    End caller_;
    End callee_;
    std::optional<std::uint16_t> callerPort_; // known only for a node, never for a client
    std::uint16_t calleePort_;
    bool onBus_;
    const Isolated& isolated_;
    std::string opening_;
    bool hasHole_ = false;
};

struct Gate {
    tcp::acceptor acceptor;
    asio::steady_timer retry;
    std::uint16_t node;
    std::uint16_t realPort;
    bool onBus;
};

} // namespace

class Tap::Relay {
public:
    ~Relay() { io_.stop(); }

    template <typename Work>
    auto call(Work work) {
        std::packaged_task<std::invoke_result_t<Work>()> task(std::move(work));
        auto result = task.get_future();
        asio::post(io_, std::move(task));
        return result.get();
    }

    wire::Result<> listen(std::uint16_t node, std::uint16_t port, std::uint16_t realPort, bool onBus) {
        try {
            const auto gate = std::make_shared<Gate>(
                Gate{tcp::acceptor(io_, loopback(port)), asio::steady_timer(io_), node, realPort, onBus});
            keepFromChildren(gate->acceptor.native_handle());
            gates_.emplace(node, gate);
            accept(gate);
            return {};
        } catch (const boost::system::system_error& error) {
            close(node);
            return wire::Failure{"127.0.0.1:" + std::to_string(port) + ": " + error.code().message()};
        }
    }

    void close(std::uint16_t node) {
        for (auto [gate, end] = gates_.equal_range(node); gate != end; ++gate) {
            gate->second->acceptor.close();
        }
        gates_.erase(node);
    }

    void isolate(Isolated nodes) {
        isolated_ = std::move(nodes);
        for (const auto& weak : links_) {
            if (const auto link = weak.lock()) {
                link->closeIfHealed();
            }
        }
    }

private:
    void accept(const std::shared_ptr<Gate>& gate) {
        gate->acceptor.async_accept([this, gate](error_code failed, tcp::socket caller) {
            if (!gate->acceptor.is_open()) {
                return;
            }
            if (failed) {
                // Out of descriptors, most likely, and trying again at once would spin.
                gate->retry.expires_after(std::chrono::milliseconds(100));
                gate->retry.async_wait([this, gate](error_code) { accept(gate); });
                return;
            }
            const auto link = std::make_shared<Link>(std::move(caller), gate->node, gate->onBus, isolated_);
            link->start(gate->realPort);
            std::erase_if(links_, [](const auto& weak) { return weak.expired(); });
            links_.push_back(link);
            accept(gate);
        });
    }

    Isolated isolated_;
    asio::io_context io_{1};
    asio::executor_work_guard<asio::io_context::executor_type> keepRunning_{io_.get_executor()};
    std::multimap<std::uint16_t, std::shared_ptr<Gate>> gates_;
    std::vector<std::weak_ptr<Link>> links_;
    std::jthread thread_{[this] { io_.run(); }};
};

Tap::Tap() : relay_(std::make_unique<Relay>()) {}

Tap::~Tap() = default;

wire::Result<> Tap::open(Ports announced, Ports real) {
    return relay_->call([&] {
        auto listening = relay_->listen(announced.client, announced.client, real.client, false);
        return listening ? relay_->listen(announced.client, announced.bus, real.bus, true) : listening;
    });
}

void Tap::close(std::uint16_t node) {
    relay_->call([&] { relay_->close(node); });
}

void Tap::isolate(std::set<std::uint16_t> nodes) {
    relay_->call([&] { relay_->isolate(std::move(nodes)); });
}

} // namespace lab
