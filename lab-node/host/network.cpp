#include "host/network.h"

#include <boost/asio/io_context.hpp>
#include <boost/asio/ip/tcp.hpp>
#include <boost/asio/ip/v6_only.hpp>
#include <boost/asio/post.hpp>
#include <boost/asio/signal_set.hpp>
#include <boost/asio/steady_timer.hpp>
#include <sys/resource.h>

#include <list>
#include <unordered_map>

namespace host {
namespace {

namespace asio = boost::asio;
using asio::ip::tcp;
using boost::system::error_code;
using wire::ConnectionId;

// Naming the executor spares every operation a type-erased call.
using Executor = asio::io_context::executor_type;
using Socket = asio::basic_stream_socket<tcp, Executor>;
using Acceptor = asio::basic_socket_acceptor<tcp, Executor>;

struct Connection {
    Connection(ConnectionId connectionId, Socket opened) : id(connectionId), socket(std::move(opened)) {}

    ConnectionId id;
    Socket socket;
    std::string backlog; // what the socket has not taken yet, from `backlogStart` on
    std::size_t backlogStart = 0;
    bool released = false;                         // the node is done with it
    std::array<char, std::size_t{16} << 10> input; // left uninitialised, so that only the pages used take memory
};

using Shared = std::shared_ptr<Connection>;

struct Listener {
    Acceptor acceptor;
    server::Port port;
    bool resting = false;
};

tcp::endpoint endpointOf(const wire::Address& address, error_code& error) {
    return {asio::ip::make_address(address.host == "localhost" ? "127.0.0.1" : address.host, error), address.port};
}

server::Tick measureCpu() {
    rusage usage{};
    getrusage(RUSAGE_SELF, &usage);
    const auto convert = [](timeval time) {
        return std::chrono::seconds(time.tv_sec) + std::chrono::microseconds(time.tv_usec);
    };
    return {convert(usage.ru_utime), convert(usage.ru_stime)};
}

} // namespace

class Network::Loop {
public:
    explicit Loop(Receiver receiver) : receiver_(std::move(receiver)) {}

    wire::Result<> listen(const wire::Address& address, server::Port port) {
        error_code error;
        const tcp::endpoint endpoint = endpointOf(address, error);
        Acceptor acceptor(context_);
        if (error || acceptor.open(endpoint.protocol(), error) ||
            acceptor.set_option(Acceptor::reuse_address(true), error) ||
            (endpoint.address().is_v6() && acceptor.set_option(asio::ip::v6_only(true), error)) ||
            acceptor.bind(endpoint, error) || acceptor.listen(Acceptor::max_listen_connections, error)) {
            return wire::Failure{"cannot listen on " + address.text() + ": " + error.message()};
        }
        accept(listeners_.emplace_back(Listener{std::move(acceptor), port}));
        return {};
    }

    void dial(ConnectionId id, const wire::Address& address) {
        const Shared connection = connections_[id] = std::make_shared<Connection>(id, Socket(context_));
        error_code invalid;
        const tcp::endpoint endpoint = endpointOf(address, invalid);
        if (invalid) {
            failLater(connection);
            return;
        }
        connection->socket.async_connect(endpoint, [this, connection](error_code error) {
            // A dial to a dead port on this machine can be given that very port as its own, and so answer itself.
            if (error || connection->socket.local_endpoint(error) == connection->socket.remote_endpoint(error)) {
                fail(*connection);
            } else if (!connection->released) {
                open(connection, server::Connected{connection->id});
            }
        });
    }

    void send(ConnectionId id, std::string bytes) {
        const auto found = connections_.find(id);
        if (found == connections_.end() || !found->second->socket.is_open()) {
            return;
        }
        const Shared& connection = found->second;
        if (connection->backlog.empty()) {
            connection->backlog = std::move(bytes);
            write(connection);
        } else if (connection->backlog.size() - connection->backlogStart > server::maxBacklogBytes) {
            failLater(connection);
        } else {
            connection->backlog += bytes;
        }
    }

    void close(ConnectionId id) {
        if (const auto closed = connections_.extract(id)) {
            closed.mapped()->released = true;
            if (closed.mapped()->backlog.empty()) {
                shut(*closed.mapped());
            }
        }
    }

    void run(wire::Duration tickPeriod) {
        awaitTick(tickPeriod);
        awaitSignal();
        context_.run();
    }

    void stop() { context_.stop(); }

private:
    void accept(Listener& listener) {
        listener.acceptor.async_accept([this, &listener](error_code error, Socket socket) {
            // Out of descriptors, another try would fail at once and spin. The next tick makes it.
            listener.resting = error.failed();
            if (error) {
                return;
            }
            accept(listener);
            const ConnectionId id{2 * acceptedCount_++ + 1};
            const tcp::endpoint peer = socket.remote_endpoint(error);
            const server::Accepted accepted{id, listener.port, peer.address().to_string(),
                                            socket.local_endpoint(error).address().to_string(), peer.port()};
            const Shared connection = connections_[id] = std::make_shared<Connection>(id, std::move(socket));
            open(connection, accepted);
        });
    }

    void open(const Shared& connection, const server::Input& event) {
        error_code error;
        if (connection->socket.non_blocking(true, error) || connection->socket.set_option(tcp::no_delay(true), error)) {
            failLater(connection);
        }
        receiver_(event);
        read(connection);
    }

    void read(Shared connection) {
        Connection& reader = *connection;
        reader.socket.async_read_some(asio::buffer(reader.input), [this, connection = std::move(connection)](
                                                                      error_code error, std::size_t size) mutable {
            if (error) {
                fail(*connection);
            } else if (!connection->released) {
                receiver_(server::Received{connection->id, {connection->input.data(), size}});
                read(std::move(connection));
            }
        });
    }

    void write(const Shared& connection) {
        std::string& backlog = connection->backlog;
        std::size_t& start = connection->backlogStart;
        error_code error;
        start += connection->socket.write_some(asio::buffer(backlog) + start, error);
        if (error && error != asio::error::would_block) {
            failLater(connection);
        } else if (start == backlog.size()) {
            std::string().swap(backlog);
            start = 0;
            if (connection->released) {
                shut(*connection);
            }
        } else {
            if (start > backlog.size() / 2) {
                backlog.erase(0, std::exchange(start, 0));
            }
            connection->socket.async_wait(Socket::wait_write, [this, connection](error_code waitError) {
                waitError ? fail(*connection) : write(connection);
            });
        }
    }

    static void shut(Connection& connection) {
        error_code ignored;
        std::ignore = connection.socket.close(ignored);
    }

    void fail(Connection& connection) {
        shut(connection);
        if (!std::exchange(connection.released, true)) {
            const ConnectionId id = connection.id;
            connections_.erase(id);
            receiver_(server::Closed{id});
        }
    }

    void failLater(const Shared& connection) {
        shut(*connection);
        asio::post(context_, [this, connection] { fail(*connection); });
    }

    void awaitTick(wire::Duration period) {
        timer_.expires_after(period);
        timer_.async_wait([this, period](error_code /*error*/) {
            awaitTick(period);
            for (Listener& listener : listeners_) {
                if (std::exchange(listener.resting, false)) {
                    accept(listener);
                }
            }
            receiver_(measureCpu());
        });
    }

    void awaitSignal() {
        signals_.async_wait([this](error_code /*error*/, int /*signal*/) {
            awaitSignal();
            receiver_(server::Terminate{});
        });
    }

    Receiver receiver_;
    asio::io_context context_{BOOST_ASIO_CONCURRENCY_HINT_UNSAFE_IO};
    asio::steady_timer timer_{context_};
    asio::signal_set signals_{context_, SIGINT, SIGTERM};
    std::list<Listener> listeners_;
    std::unordered_map<ConnectionId, Shared> connections_;
    std::uint64_t acceptedCount_ = 0;
};

Network::Network(Receiver receiver) : loop_(std::make_unique<Loop>(std::move(receiver))) {}

Network::~Network() = default;

wire::Result<> Network::listen(const wire::Address& address, server::Port port) {
    return loop_->listen(address, port);
}

void Network::dial(ConnectionId id, const wire::Address& address) {
    loop_->dial(id, address);
}

void Network::send(ConnectionId id, std::string bytes) {
    loop_->send(id, std::move(bytes));
}

void Network::close(ConnectionId id) {
    loop_->close(id);
}

void Network::run(wire::Duration tickPeriod) {
    loop_->run(tickPeriod);
}

void Network::stop() {
    loop_->stop();
}

} // namespace host
