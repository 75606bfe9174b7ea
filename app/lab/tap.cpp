#include "lab/tap.h"

#include "lab/tap_link.h"
#include "platform/descriptor.h"

#include <boost/asio/io_context.hpp>
#include <boost/asio/post.hpp>

#include <future>
#include <thread>

namespace lab {
namespace {

namespace asio = boost::asio;
using asio::ip::tcp;
using boost::system::error_code;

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
            // Asio leaves its sockets open across exec, and a node that inherited this one would keep the port open.
            platform::setCloseOnExec(gate->acceptor.native_handle());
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

    void setListener(Listener listener) { listener_ = std::move(listener); }

    void setFaults(Faults faults) {
        faults_ = std::move(faults);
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
            const auto link = std::make_shared<TapLink>(std::move(caller), gate->node, gate->onBus, faults_, listener_);
            link->start(gate->realPort);
            std::erase_if(links_, [](const auto& weak) { return weak.expired(); });
            links_.push_back(link);
            accept(gate);
        });
    }

    Faults faults_;
    Listener listener_;
    asio::io_context io_{1};
    asio::executor_work_guard<asio::io_context::executor_type> keepRunning_{io_.get_executor()};
    std::multimap<std::uint16_t, std::shared_ptr<Gate>> gates_;
    std::vector<std::weak_ptr<TapLink>> links_;
    std::jthread thread_{[this] { io_.run(); }};
};

Tap::Tap() : relay_(std::make_unique<Relay>()) {}

Tap::~Tap() = default;

wire::Result<> Tap::open(Ports announced, Ports real) {
    return relay_->call([&]() -> wire::Result<> {
        TRY(relay_->listen(announced.client, announced.client, real.client, false));
        return relay_->listen(announced.client, announced.bus, real.bus, true);
    });
}

void Tap::close(std::uint16_t node) {
    relay_->call([&] { relay_->close(node); });
}

void Tap::setFaults(Faults faults) {
    relay_->call([&] { relay_->setFaults(std::move(faults)); });
}

void Tap::setListener(Listener listener) {
    relay_->call([&] { relay_->setListener(std::move(listener)); });
}

} // namespace lab
