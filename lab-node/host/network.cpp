// The loop is libuv's because it stops after a short read. Asio reads once more, which costs a twentieth of a request.
#include "host/network.h"

#include <uv.h>

#include <array>
#include <csignal>
#include <list>
#include <system_error>
#include <unordered_map>

namespace host {
namespace {

using wire::ConnectionId;

/// How long a closed connection's last bytes may wait for a peer that does not read.
constexpr std::uint64_t lingerMs = 10'000;
/// Redis's default tcp-keepalive.
constexpr unsigned keepAliveSeconds = 300;

/// libuv's handles and addresses derive from each other as C structs do.
template <typename Base>
Base* as(auto* derived) {
    return reinterpret_cast<Base*>(derived);
}

/// Returns libuv's error code.
int parseAddress(const wire::Address& address, sockaddr_storage& parsed) {
    const std::string host = address.host == "localhost" ? "127.0.0.1" : address.host;
    return host.find(':') == std::string::npos ? uv_ip4_addr(host.c_str(), address.port, as<sockaddr_in>(&parsed))
                                               : uv_ip6_addr(host.c_str(), address.port, as<sockaddr_in6>(&parsed));
}

wire::Address addressOf(const uv_tcp_t& socket, decltype(uv_tcp_getsockname) query) {
    sockaddr_storage address{};
    int size = sizeof address;
    std::array<char, INET6_ADDRSTRLEN> host{};
    query(&socket, as<sockaddr>(&address), &size);
    uv_ip_name(as<sockaddr>(&address), host.data(), host.size());
    // Both families have the port in the same place.
    return {host.data(), ntohs(as<sockaddr_in>(&address)->sin_port)};
}

server::Tick measureCpu() {
    uv_rusage_t usage{};
    uv_getrusage(&usage);
    const auto convert = [](uv_timeval_t time) {
        return std::chrono::seconds(time.tv_sec) + std::chrono::microseconds(time.tv_usec);
    };
    return {convert(usage.ru_utime), convert(usage.ru_stime)};
}

struct Connection {
    uv_stream_t* stream() { return as<uv_stream_t>(&socket); }
    bool isClosing() { return uv_is_closing(as<uv_handle_t>(&socket)) != 0; }

    ConnectionId id{};
    uv_tcp_t socket{};
    uv_connect_t connectRequest{};
    uv_write_t writeRequest{};
    std::string beingWritten;
    std::string backlog;                       // queued behind `beingWritten`
    std::optional<std::uint64_t> releasedAtMs; // when the node closed it, or was told of its end
};

struct Listener {
    uv_tcp_t socket;
    server::Port port;
};

} // namespace

class Network::Loop {
public:
    explicit Loop(Receiver receiver) : receiver_(std::move(receiver)) {
        uv_loop_init(&loop_);
        loop_.data = this;
    }

    ~Loop() {
        const auto closeHandle = [](uv_handle_t* handle, void* /*unused*/) {
            if (uv_is_closing(handle) == 0) {
                uv_close(handle, nullptr);
            }
        };
        receiver_ = [](const server::Input& /*input*/) {};
        uv_walk(&loop_, closeHandle, nullptr);
        // The first run returns at once if `stop` was called outside a run.
        while (uv_run(&loop_, UV_RUN_DEFAULT) != 0) {
        }
        uv_loop_close(&loop_);
    }

    wire::Result<> listen(const wire::Address& address, server::Port port) {
        Listener& listener = listeners_.emplace_back(Listener{{}, port});
        uv_tcp_init(&loop_, &listener.socket);
        listener.socket.data = &listener;
        sockaddr_storage parsed{};
        int error = parseAddress(address, parsed);
        if (error == 0) {
            error = uv_tcp_bind(&listener.socket, as<sockaddr>(&parsed),
                                parsed.ss_family == AF_INET6 ? UV_TCP_IPV6ONLY : 0);
        }
        if (error == 0) {
            error = uv_listen(as<uv_stream_t>(&listener.socket), SOMAXCONN, [](uv_stream_t* socket, int status) {
                if (status == 0) {
                    of(socket).accept(*static_cast<Listener*>(socket->data));
                }
            });
        }
        if (error != 0) {
            return wire::Failure{"cannot listen on " + address.text() + ": " + std::generic_category().message(-error)};
        }
        return {};
    }

    void connectTo(ConnectionId id, const wire::Address& address) {
        const auto onConnected = [](uv_connect_t* request, int status) {
            Connection& connected = connectionOf(request->handle);
            // A connection to an unused local port can get that same port as its source, and so connect to itself.
            if (status < 0 ||
                addressOf(connected.socket, uv_tcp_getsockname) == addressOf(connected.socket, uv_tcp_getpeername)) {
                closeSocket(connected);
            } else {
                of(request->handle).open(connected, server::Connected{connected.id});
            }
        };
        Connection& connection = add(id);
        sockaddr_storage parsed{};
        if (parseAddress(address, parsed) != 0 ||
            uv_tcp_connect(&connection.connectRequest, &connection.socket, as<sockaddr>(&parsed), onConnected) != 0) {
            closeSocket(connection);
        }
    }

    void send(ConnectionId id, std::string bytes) {
        const auto found = connections_.find(id);
        if (found == connections_.end() || found->second.isClosing()) {
            return;
        }
        Connection& connection = found->second;
        if (connection.beingWritten.empty()) {
            write(connection, std::move(bytes));
        } else if (!connection.backlog.empty() && connection.backlog.size() + bytes.size() > server::maxBacklogBytes) {
            closeSocket(connection);
        } else {
            connection.backlog += bytes;
        }
    }

    void close(ConnectionId id) {
        if (const auto found = connections_.find(id); found != connections_.end()) {
            Connection& connection = found->second;
            connection.releasedAtMs = uv_now(&loop_);
            if (connection.beingWritten.empty()) {
                closeSocket(connection);
            }
        }
    }

    void run(wire::Duration tickPeriod) {
        const auto periodMs = static_cast<std::uint64_t>(tickPeriod.count());
        uv_timer_init(&loop_, &ticker_);
        // The tick runs after pending input has been read. Otherwise a node that was starved of CPU would suspect peers
        // whose answers are waiting in its sockets.
        uv_async_init(&loop_, &tickDue_, [](uv_async_t* due) { of(due).tick(); });
        uv_timer_start(&ticker_, [](uv_timer_t* timer) { uv_async_send(&of(timer).tickDue_); }, periodMs, periodMs);
        for (auto& [number, handle] : signals_) {
            uv_signal_init(&loop_, &handle);
            uv_signal_start(
                &handle, [](uv_signal_t* caught, int /*number*/) { of(caught).receiver_(server::Terminate{}); },
                number);
        }
        uv_run(&loop_, UV_RUN_DEFAULT);
    }

    void stop() { uv_stop(&loop_); }

private:
    static Loop& of(const auto* handle) { return *static_cast<Loop*>(handle->loop->data); }
    static Connection& connectionOf(const auto* handle) { return *static_cast<Connection*>(handle->data); }

    Connection& add(ConnectionId id) {
        Connection& connection = connections_[id];
        connection.id = id;
        uv_tcp_init(&loop_, &connection.socket);
        uv_tcp_nodelay(&connection.socket, 1);
        uv_tcp_keepalive(&connection.socket, 1, keepAliveSeconds);
        connection.socket.data = &connection;
        return connection;
    }

    void accept(Listener& listener) {
        Connection& connection = add(ConnectionId{2 * acceptedCount_++ + 1});
        if (uv_accept(as<uv_stream_t>(&listener.socket), connection.stream()) != 0) {
            close(connection.id);
            return;
        }
        const wire::Address peer = addressOf(connection.socket, uv_tcp_getpeername);
        open(connection, server::Accepted{connection.id, listener.port, peer.host,
                                          addressOf(connection.socket, uv_tcp_getsockname).host, peer.port});
    }

    void open(Connection& connection, const server::Input& event) {
        const auto provideBuffer = [](uv_handle_t* socket, std::size_t /*suggested*/, uv_buf_t* buffer) {
            *buffer = {of(socket).input_.data(), of(socket).input_.size()};
        };
        uv_read_start(
            connection.stream(), provideBuffer, [](uv_stream_t* socket, ssize_t size, const uv_buf_t* buffer) {
                Connection& reader = connectionOf(socket);
                if (size == UV_EOF && !reader.beingWritten.empty()) {
                    // The peer may have closed only its own half, and still be reading.
                    of(socket).notifyClosed(reader);
                } else if (size < 0) {
                    closeSocket(reader);
                } else if (size > 0 && !reader.releasedAtMs) {
                    of(socket).receiver_(server::Received{reader.id, {buffer->base, static_cast<std::size_t>(size)}});
                }
            });
        receiver_(event);
    }

    static void write(Connection& connection, std::string bytes) {
        uv_buf_t buffer{bytes.data(), bytes.size()};
        const auto taken = static_cast<std::size_t>(std::max(uv_try_write(connection.stream(), &buffer, 1), 0));
        if (taken == bytes.size()) {
            return;
        }
        connection.beingWritten = std::move(bytes);
        buffer = {connection.beingWritten.data() + taken, connection.beingWritten.size() - taken};
        const auto onWritten = [](uv_write_t* request, int status) {
            Connection& writer = connectionOf(request->handle);
            std::string().swap(writer.beingWritten);
            if (status == 0 && !writer.backlog.empty() && !writer.isClosing()) {
                write(writer, std::exchange(writer.backlog, {}));
            }
            if (status < 0 || (writer.releasedAtMs && writer.beingWritten.empty())) {
                closeSocket(writer);
            }
        };
        if (uv_write(&connection.writeRequest, connection.stream(), &buffer, 1, onWritten) != 0) {
            closeSocket(connection);
        }
    }

    /// The node gets `Closed` from the close callback, and so never while its effects are being applied.
    static void closeSocket(Connection& connection) {
        if (!connection.isClosing()) {
            uv_close(as<uv_handle_t>(&connection.socket), [](uv_handle_t* socket) {
                Loop& loop = of(socket);
                loop.notifyClosed(connectionOf(socket));
                loop.connections_.erase(ConnectionId{connectionOf(socket).id});
            });
        }
    }

    void notifyClosed(Connection& ended) {
        if (!ended.releasedAtMs) {
            ended.releasedAtMs = uv_now(&loop_);
            receiver_(server::Closed{ended.id});
        }
    }

    void tick() {
        for (auto& [id, connection] : connections_) {
            if (connection.releasedAtMs && uv_now(&loop_) - *connection.releasedAtMs > lingerMs) {
                closeSocket(connection);
            }
        }
        receiver_(measureCpu());
    }

    Receiver receiver_;
    uv_loop_t loop_{};
    uv_timer_t ticker_{};
    uv_async_t tickDue_{};
    std::array<std::pair<int, uv_signal_t>, 2> signals_{{{SIGINT, {}}, {SIGTERM, {}}}};
    std::list<Listener> listeners_;
    std::unordered_map<ConnectionId, Connection> connections_;
    std::array<char, std::size_t{64} << 10> input_{};
    std::uint64_t acceptedCount_ = 0;
};

Network::Network(Receiver receiver) : loop_(std::make_unique<Loop>(std::move(receiver))) {}

Network::~Network() = default;

wire::Result<> Network::listen(const wire::Address& address, server::Port port) {
    return loop_->listen(address, port);
}

void Network::connectTo(ConnectionId id, const wire::Address& address) {
    loop_->connectTo(id, address);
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
