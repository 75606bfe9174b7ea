#include "platform/standard_streams.h"

#include <fcntl.h>
#include <poll.h>
#include <unistd.h>

#include <array>
#include <csignal>

namespace platform {

bool isTerminal(std::FILE* stream) {
    return ::isatty(::fileno(stream)) != 0;
}

void protectStandardOutput() {
    std::signal(SIGPIPE, SIG_IGN);
    // If standard output is closed, the next file or socket to be opened would get its number, and our output with it.
    // A read-only descriptor holds the number, and still fails every write.
    if (::fcntl(STDOUT_FILENO, F_GETFD) < 0) {
        ::dup2(::open("/dev/null", O_RDONLY), STDOUT_FILENO);
    }
}

std::optional<QByteArray> readStandardInput(std::chrono::milliseconds timeout) {
    pollfd input{STDIN_FILENO, POLLIN, 0};
    if (::poll(&input, 1, static_cast<int>(timeout.count())) <= 0) {
        return std::nullopt;
    }
    std::array<char, 4096> buffer{};
    const ssize_t size = ::read(STDIN_FILENO, buffer.data(), buffer.size());
    return size > 0 ? QByteArray(buffer.data(), size) : QByteArray();
}

std::string readPassword(const QString& prompt) {
    const char* typed = ::getpass(prompt.toUtf8().constData());
    return typed ? typed : "";
}

} // namespace platform
