#include "lab/clients/workload.h"

#include "jobs/cluster/routing.h"

#include <cmath>
#include <deque>
#include <random>
#include <set>
#include <thread>

namespace lab {
namespace {

using namespace std::chrono_literals;
using model::Clock;
using model::Command;
using enum Workload::Kind;

constexpr int tenantCount = 200;
constexpr auto tickInterval = 20ms;
/// Shorter than the default, because a frozen node holds up the whole batch until the timeout.
constexpr auto nodeReplyTimeout = 2s;

void replaceAll(std::string& text, std::string_view placeholder, std::string_view value) {
    for (auto at = text.find(placeholder); at != std::string::npos; at = text.find(placeholder, at + value.size())) {
        text.replace(at, placeholder.size(), value);
    }
}

/// Tenant k has 1/k of the first tenant's keys.
int tenantOf(int index) {
    static const std::vector<double> cumulative = [] {
        std::vector<double> sums;
        double sum = 0;
        for (int tenant = 1; tenant <= tenantCount; ++tenant) {
            sums.push_back(sum += 1.0 / tenant);
        }
        return sums;
    }();
    // Multiples of the golden ratio cover the unit interval evenly, however many are taken.
    const double position = std::fmod(index * std::numbers::phi, 1.0) * cumulative.back();
    return 1 + static_cast<int>(std::ranges::lower_bound(cumulative, position) - cumulative.begin());
}

bool keepsTag(const Workload& workload, int index) {
    return workload.kind != HotTag || index % 100 < workload.taggedPercent;
}

std::string formatKey(const Workload& workload, int index, bool withTag) {
    std::string key = workload.pattern;
    if (workload.kind == BigKey) {
        return key;
    }
    if (!withTag) {
        std::erase_if(key, [](char c) { return c == '{' || c == '}'; });
    }
    replaceAll(key, "<n>", std::to_string(index + 1));
    replaceAll(key, "<tenant>", std::to_string(tenantOf(index)));
    return key;
}

/// Starts with the index, so that a reader can tell whose value it is.
std::string valueOf(const Workload& workload, int index) {
    std::string value = std::to_string(index + 1);
    const auto size = static_cast<std::size_t>(workload.valueBytes);
    value.resize(workload.kind == BigKey ? std::max(size, value.size()) : size, '.');
    return value;
}

class Run {
public:
    Run(Lab& lab, const Workload& workload, const client::Observer& observer)
        : lab_(lab), workload_(workload), observer_(observer), session_(lab.session()) {
        session_->setTimeout(nodeReplyTimeout);
    }

    bool isFilling() const { return progress_.written < workload_.count; }
    const WorkloadProgress& progress() const { return progress_; }

    /// False if nothing succeeded.
    bool send(int operations) {
        snapshot_ = lab_.snapshot();
        const std::uint64_t failuresBefore = progress_.failures;
        std::vector<int> firstWrites;
        std::vector<Command> commands;
        for (int done = 0; done < operations; ++done) {
            if (const auto index = nextFirstWrite()) {
                firstWrites.push_back(*index);
                commands.push_back(write(*index));
            } else {
                commands.push_back(randomOperation());
            }
        }
        const std::vector<bool> succeeded = route(commands);
        finishFirstWrites(firstWrites, succeeded);
        return progress_.failures - failuresBefore < succeeded.size();
    }

private:
    std::optional<int> nextFirstWrite() {
        if (nextIndex_ < workload_.count) {
            return nextIndex_++;
        }
        if (retries_.empty()) {
            return std::nullopt;
        }
        const int index = retries_.front();
        retries_.pop_front();
        return index;
    }

    Command write(int index) const {
        return {workload_.kind == BigKey ? "SADD" : "SET", keyOf(workload_, index), valueOf(workload_, index)};
    }

    /// Three reads to one write.
    Command randomOperation() {
        if (workload_.kind >= HotKey && std::cmp_less(random_() % 100, workload_.taggedPercent)) {
            return workload_.kind == HotKey ? Command{"GET", keyOf(workload_, 0)} : write(0);
        }
        const int index = std::uniform_int_distribution(0, workload_.count - 1)(random_);
        if (random_() % 4 == 0) {
            return write(index);
        }
        return workload_.kind == BigKey ? Command{"SISMEMBER", workload_.pattern, valueOf(workload_, index)}
                                        : Command{"GET", keyOf(workload_, index)};
    }

    void finishFirstWrites(const std::vector<int>& indexes, std::vector<bool> succeeded) {
        if (workload_.kind == HotTag) {
            // A key that has gained or lost the tag is the same record renamed, so its other name goes.
            std::vector<Command> deletions;
            for (std::size_t at = 0; at < indexes.size(); ++at) {
                if (succeeded[at]) {
                    deletions.push_back({"DEL", formatKey(workload_, indexes[at], !keepsTag(workload_, indexes[at]))});
                }
            }
            const std::vector<bool> deleted = route(deletions);
            for (std::size_t at = 0, next = 0; at < indexes.size(); ++at) {
                succeeded[at] = succeeded[at] && deleted[next++];
            }
        }
        for (std::size_t at = 0; at < indexes.size(); ++at) {
            if (succeeded[at]) {
                ++progress_.written;
            } else {
                retries_.push_back(indexes[at]);
            }
        }
    }

    std::vector<bool> route(const std::vector<Command>& commands) {
        std::vector<jobs::AddressedCommand> routedCommands;
        std::vector<std::size_t> positions;
        for (std::size_t at = 0; at < commands.size(); ++at) {
            // Waiting for a silent node would hold up the traffic to all the others.
            const model::Node* owner = snapshot_->ownerOf(wire::slotOf(commands[at][1]));
            if (owner && owner->answers()) {
                routedCommands.push_back({owner->endpoint, commands[at]});
                positions.push_back(at);
            } else {
                noteFailure(owner ? Tr::tr("%1 does not answer").arg(owner->name) : Tr::tr("a slot has no owner"));
            }
        }
        std::set<model::Endpoint> lostNodes;
        const auto replies = jobs::deliver(*session_, std::move(routedCommands),
                                           [&](const auto& to, const Command& command, const model::Reply& reply) {
                                               if (reply.kind == model::Reply::Kind::Lost) {
                                                   lostNodes.insert(to);
                                               }
                                               progress_.redirects += model::redirectIn(reply, to) ? 1 : 0;
                                               if (observer_ && observedCount_ < 3) {
                                                   ++observedCount_;
                                                   observer_(to, {command}, {reply});
                                               }
                                           });
        // The watch's latest snapshot may be older than the move that made a node leave.
        const model::SnapshotPtr now = lostNodes.empty() ? nullptr : lab_.watch().fresh(nodeReplyTimeout);
        std::vector<bool> succeeded(commands.size());
        for (std::size_t at = 0; at < replies.size(); ++at) {
            const Command& command = commands[positions[at]];
            const model::Node* owner = now ? now->ownerOf(wire::slotOf(command[1])) : nullptr;
            // A batch may be on its way to a primary while that is drained and removed. As any cluster client does,
            // this looks at the slot's owner again.
            const bool hasMoved = replies[at].kind == model::Reply::Kind::Lost && owner && owner->answers() &&
                                  !lostNodes.contains(owner->endpoint);
            const model::Reply reply =
                hasMoved ? jobs::deliver(*session_, {{owner->endpoint, command}}, [](const auto&...) {}).front()
                         : replies[at];
            succeeded[positions[at]] = !reply.failed();
            if (reply.failed()) {
                noteFailure(model::displayReply(reply));
            }
        }
        return succeeded;
    }

    void noteFailure(const QString& why) {
        ++progress_.failures;
        progress_.lastFailure = why;
    }

    Lab& lab_;
    const Workload& workload_;
    const client::Observer& observer_;
    std::unique_ptr<client::Session> session_;
    model::SnapshotPtr snapshot_;
    WorkloadProgress progress_;
    int nextIndex_ = 0;
    std::deque<int> retries_;
    int observedCount_ = 0;
    std::minstd_rand random_{std::random_device()()};
};

} // namespace

std::span<const WorkloadPreset> workloadPresets() {
    static const auto presets = std::to_array<WorkloadPreset>({
        {QT_TRANSLATE_NOOP("Tr", "Uniform"), {Uniform, "user:<n>", 100'000, 100, 10'000}},
        {QT_TRANSLATE_NOOP("Tr", "Skew: one hot tag"), {HotTag, "order:{shop}:<n>", 100'000, 100, 10'000}},
        {QT_TRANSLATE_NOOP("Tr", "Zipf tenants"), {ZipfTenants, "cart:{tenant<tenant>}:<n>", 100'000, 100, 10'000}},
        {QT_TRANSLATE_NOOP("Tr", "One big key"), {BigKey, "visitors", 100'000, 100, 10'000}},
        {QT_TRANSLATE_NOOP("Tr", "One hot key"), {HotKey, "product:<n>", 10'000, 100, 10'000, 50, true}},
    });
    return presets;
}

Workload starterData() {
    return {.kind = Uniform, .pattern = "order:shop:<n>", .count = 50'000, .valueBytes = 100, .fillAtOnce = true};
}

Workload incident(int taggedPercent) {
    Workload workload = starterData();
    workload.kind = HotTag;
    workload.pattern = "order:{shop}:<n>";
    workload.perSecond = 2000;
    workload.taggedPercent = taggedPercent;
    return workload;
}

model::Result<> validate(const Workload& workload) {
    const auto mentions = [&](std::string_view part) { return workload.pattern.find(part) != std::string::npos; };
    if (workload.pattern.empty() || (workload.kind != BigKey && !mentions("<n>"))) {
        return model::fail(workload.kind == BigKey ? Tr::tr("The key needs a name.")
                                                   : Tr::tr("The pattern needs <n>, or every key would be the same."));
    }
    if (workload.kind == HotTag && !wire::hashTag(workload.pattern)) {
        return model::fail(Tr::tr("The pattern needs a hash tag, such as {shop}."));
    }
    if (workload.kind == ZipfTenants && !mentions("<tenant>")) {
        return model::fail(Tr::tr("The pattern needs <tenant>, usually inside the hash tag."));
    }
    const auto eachBytes = static_cast<std::uint64_t>(workload.valueBytes) + workload.pattern.size();
    if (const auto bytes = eachBytes * static_cast<std::uint64_t>(workload.count); bytes > Workload::maxTotalBytes) {
        return model::fail(Tr::tr("That is %1 of data, and a workload may write %2. Lower the count or the size.")
                               .arg(model::formatBytes(bytes), model::formatBytes(Workload::maxTotalBytes)));
    }
    return {};
}

std::string keyOf(const Workload& workload, int index) {
    return formatKey(workload, index, keepsTag(workload, index));
}

model::Result<> runWorkload(Lab& lab, const Workload& workload, const std::stop_token& stop,
                            const std::function<void(const WorkloadProgress&)>& onProgress,
                            const client::Observer& observer) {
    TRY(validate(workload));
    constexpr int maxBytesPerBatch = 2'000'000;
    const int maxOperationsPerBatch = std::clamp(maxBytesPerBatch / (workload.valueBytes + 1), 1, 2000);
    Run run(lab, workload, observer);
    double due = 0;
    for (model::Time last = Clock::now(); !stop.stop_requested() && (run.isFilling() || workload.perSecond > 0);) {
        const bool unthrottled = run.isFilling() && (workload.fillAtOnce || workload.perSecond == 0);
        const model::Time now = Clock::now();
        // What could not be sent in time is dropped, not saved up for a burst.
        due = std::min<double>(due + std::chrono::duration<double>(now - last).count() * workload.perSecond,
                               std::max(1, workload.perSecond / 10));
        last = now;
        const int operations = std::min(maxOperationsPerBatch,
                                        unthrottled ? workload.count - run.progress().written : static_cast<int>(due));
        due = unthrottled ? 0 : due - operations;
        const bool anySucceeded = run.send(operations);
        onProgress(run.progress());
        if (!anySucceeded || (!unthrottled && due < 1)) {
            std::this_thread::sleep_until(now + tickInterval);
        }
    }
    return {};
}

} // namespace lab
