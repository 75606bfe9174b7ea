// Where a node listens for clients.
#pragma once

#include <QString>

#include <cstdint>
#include <optional>
#include <string>

namespace model {

struct Endpoint {
    std::string host;
    std::uint16_t port = 0;

    /// HOST:PORT, where an IPv6 host may stand in brackets. A host alone, which IPv6 must then bracket, has port 0.
    static std::optional<Endpoint> parse(const QString& text);

    bool isKnown() const { return !host.empty() && port != 0; }
    QString text() const;
    /// Only the port, on loopback, and nothing if it is not known.
    QString shortText() const;
    auto operator<=>(const Endpoint&) const = default;
};

} // namespace model
