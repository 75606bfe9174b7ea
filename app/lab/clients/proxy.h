// A small Redis proxy in front of a lab, on loopback. It looks like one server, and forwards each command to the node
// that owns its key. Like most proxies, it splits MGET and MSET by slot. It serves one client at a time, for as long as
// this object lives.
#pragma once

#include "lab/lab.h"
#include "lab/nodes/port_claim.h"

#include <thread>

class QTcpSocket;

namespace lab {

class Proxy {
public:
    explicit Proxy(Lab& lab) : lab_(lab) {}

    /// Sends the command through the proxy. Returns the proxy's exchanges with the nodes, followed by the client's
    /// exchange with the proxy.
    model::Result<model::Exchanges> send(const model::Command& command);

private:
    model::Result<> start();
    void serve(std::promise<bool>& listening, const std::stop_token& stop);
    void serveClient(QTcpSocket& socket, client::Session& session, const std::stop_token& stop);
    model::Reply answer(client::Session& session, const model::Command& command);

    Lab& lab_;
    PortClaim port_;
    std::mutex mutex_;
    model::Exchanges forwarded_;
    std::jthread server_;
    std::unique_ptr<client::Session> client_;
};

} // namespace lab
