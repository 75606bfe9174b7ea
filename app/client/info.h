// The `name:value` lines of INFO and CLUSTER INFO.
#pragma once

#include "model/reply.h"

namespace client {

/// A view of a reply, which must outlive it.
class Info {
public:
    explicit Info(const model::Reply& reply);

    std::string_view text(std::string_view name) const;
    std::optional<std::uint64_t> number(std::string_view name) const;
    /// Keys in database 0.
    std::optional<std::uint64_t> keys() const;
    /// Commands run for clients so far, leaving out those that only inspect or administer the node.
    std::optional<std::uint64_t> requests() const;

private:
    std::vector<std::string_view> lines_;
};

} // namespace client
