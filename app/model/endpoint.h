// Where a node listens for clients.
#pragma once

#include <QString>

#include <cstdint>
#include <string>

namespace model {

struct Endpoint {
    std::string host;
    std::uint16_t port = 0;

    QString text() const { return QString::fromStdString(host + ':' + std::to_string(port)); }
    auto operator<=>(const Endpoint&) const = default;
};

} // namespace model
