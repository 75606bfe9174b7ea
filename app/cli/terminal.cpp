#include "cli/terminal.h"

#include <poll.h>
#include <unistd.h>

#include <cstdio>

namespace cli {

using namespace std::chrono_literals;

void readLines(const std::stop_token& stop, const std::function<void(const QByteArray&)>& onLine,
               const std::function<void()>& onEnd) {
    constexpr int checkEveryMs = 50;
    pollfd input{STDIN_FILENO, POLLIN, 0};
    QByteArray line;
    while (!stop.stop_requested()) {
        if (::poll(&input, 1, checkEveryMs) <= 0) {
            continue;
        }
        std::array<char, 4096> buffer{};
        const ssize_t size = ::read(input.fd, buffer.data(), buffer.size());
        for (const char next : size > 0 ? QByteArrayView(buffer.data(), size) : QByteArrayView("\n")) {
            if (next != '\n' && next != '\r') {
                line.append(line.size() <= longestLine ? 1 : 0, next);
            } else if (!stop.stop_requested()) {
                onLine(std::exchange(line, {}));
            }
        }
        if (size <= 0) {
            input.fd = -1;
            onEnd();
        }
    }
}

model::Result<> confirm(const QString& question, const std::stop_token& stop) {
    std::fputs(Tr::tr("%1 [yes/no] ").arg(question).toUtf8().constData(), stderr);
    const std::stop_source answered;
    const std::stop_callback onStop(stop, [&answered] { answered.request_stop(); });
    QByteArray answer;
    readLines(answered.get_token(), [&](const QByteArray& line) {
        answer = line.trimmed().toLower();
        answered.request_stop();
    });
    return answer == "y" || answer == "yes" ? model::Result<>()
                                            : model::fail(Tr::tr("Nothing was changed. Answer yes, or give --yes."));
}

ProgressLine::ProgressLine() : isTerminal_(::isatty(STDERR_FILENO) != 0), quietUntil_(model::Clock::now() + 300ms) {}

void ProgressLine::show(const QString& text, bool isUrgent) {
    if (isTerminal_ && (isUrgent || model::Clock::now() > quietUntil_) && std::exchange(shown_, text) != text) {
        quietUntil_ = model::Clock::now() + 100ms;
        std::fputs((u'\r' + text + u"\033[K"_s).toUtf8().constData(), stderr);
    }
}

void ProgressLine::clear() {
    std::fputs(std::exchange(shown_, {}).isEmpty() ? "" : "\r\033[K", stderr);
}

} // namespace cli
