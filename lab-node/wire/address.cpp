#include "wire/address.h"

#include <arpa/inet.h>

namespace wire {

bool isIpAddress(std::string_view host) {
    const std::string text(host);
    in6_addr parsed{};
    return text.find('\0') == std::string::npos &&
           inet_pton(text.find(':') == std::string::npos ? AF_INET : AF_INET6, text.c_str(), &parsed) == 1;
}

} // namespace wire
