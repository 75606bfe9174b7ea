// Runs a lesson's scripts on a lab. It keeps what earlier lines started or found, such as a workload or the last reply.
#pragma once

#include "jobs/cluster/routed_client.h"
#include "lab/clients/proxy.h"
#include "lab/clients/workload.h"
#include "lab/nodes/single_instance.h"
#include "lessons/lesson.h"
#include "model/teaching/schemes.h"
#include "model/teaching/trial.h"
#include "model/topology/heartbeat.h"
#include "model/traffic/traffic.h"

namespace lessons {

/// The result of a check, or the failure of an act.
struct Verdict {
    int line = 0;
    bool holds = false;
    /// What was found, and if it does not hold, what was expected.
    QString text;
    /// The check's `else:` text, if it does not hold.
    QString advice{};

    bool operator==(const Verdict&) const = default;
};

struct Outcome {
    std::vector<Verdict> verdicts{};
    model::Exchanges exchanges{};

    bool holds() const { return std::ranges::all_of(verdicts, &Verdict::holds); }
    /// Drops repeats: an upper and a lower bound on one figure give the same text, and so does a check that is made
    /// twice.
    std::vector<Verdict> distinctVerdicts() const {
        std::vector<Verdict> distinct;
        std::ranges::copy_if(verdicts, std::back_inserter(distinct), [&distinct](const Verdict& next) {
            return std::ranges::none_of(
                distinct, [&next](const Verdict& each) { return each.text == next.text && each.holds == next.holds; });
        });
        return distinct;
    }
};

/// Callbacks through which the window shows what a script does while it plays.
struct PlayCallbacks {
    std::function<void(const model::Exchanges&)> exchanges = [](const auto&) {};
    std::function<void(const model::Trial&)> trial = [](const auto&) {};
    std::function<void(const model::SchemeChange&)> schemes = [](const auto&) {};
    std::function<void(const model::Gossip&)> heartbeats = [](const auto&) {};
};

/// What the Lessons page's two views are set to.
struct Views {
    std::optional<model::SchemeChange> schemes;
    std::optional<model::Gossip> gossip;
};

/// One thread at a time may use it, and the lab must outlive it.
class ScriptRunner {
public:
    static constexpr std::size_t numberedKeyCount = 40'000;

    explicit ScriptRunner(lab::Lab& lab) : lab(lab), proxy(lab) {}

    /// Runs the acts and checks in order, and stops at the first line that fails. Each check gets time to come true.
    Outcome play(const Script& script, const PlayCallbacks& callbacks, const std::stop_token& stop);
    /// Evaluates a task's checks once, up to the first that fails, and runs none of its acts. Adjacent checks of the
    /// last command hold if any one of the `attempts` meets them all.
    Outcome judge(const Script& script);
    /// A task's script without the acts whose checks the learner has made true.
    Script remainderOf(Script script);
    /// Waits until the nodes agree and none has a fault, or until `isDone` says so, or for the whole time.
    void waitUntilSettled(
        model::Clock::duration timeout, const std::stop_token& stop,
        const std::function<bool()>& isDone = [] { return false; });

    /// The commands of the present task, each with its redirects. Every act that sends one adds it.
    std::vector<model::Exchanges> attempts;
    Views views;
    /// Whether slots move slowly enough for a learner to watch.
    bool movesSlotsSlowly = true;
    bool hidesFindings = false;

    // The rest is for the verbs and the measures.

    /// R0 to R11 are servers with clustering off, each started when it is first named.
    static bool isStandaloneName(const QString& name);
    /// The session and address for a node of the lab, or for a standalone server.
    model::Result<std::pair<client::Session*, model::Endpoint>> sessionFor(const QString& name);
    client::Session& session();
    /// Asks the nodes now, because the watch's latest snapshot may be from before the last act.
    model::Snapshot pollNow() { return lab.pollNow(session()); }
    QString nameOf(const model::Endpoint& endpoint) const;
    const model::CommandTable& commandTable();
    /// `send:` and `console:` each have their own client, because a transaction and READONLY belong to a connection.
    jobs::RoutedClient& routedClient(const Verb& verb);
    /// `views` must have schemes.
    const model::SchemeComparison& schemeComparison();
    /// Measures the lab's traffic for a second.
    model::Result<model::Traffic> measureTraffic(const std::stop_token& stop = {});
    void startLoad(const lab::Workload& workload);
    /// Unlike the other methods, this is thread-safe.
    void stopLoad();
    lab::WorkloadProgress loadProgress() const;

    lab::Lab& lab;
    lab::Proxy proxy;
    /// The commands and replies of the latest act that sent any.
    model::Exchanges lastExchanges;
    std::optional<model::Trial> trial;
    /// Keys that the latest `find` or `split` did not find.
    std::optional<std::size_t> misses;

private:
    struct Instance {
        std::unique_ptr<lab::SingleInstance> server;
        std::unique_ptr<client::Session> session;
    };

    /// Evaluates the check again and again, until it holds or its time is up.
    Verdict waitForCheck(const Check& check, const std::stop_token& stop);
    /// Appends the act's commands and replies to `log`.
    model::Result<> runAct(const Act& act, const PlayCallbacks& callbacks, const std::stop_token& stop,
                           model::Exchanges& log);
    /// The checks' verdicts on the first attempt that meets them all, or else on the latest attempt.
    Outcome judgeAttempts(std::span<const Line> checks);
    Outcome judgeOnce(std::span<const Line> checks);

    std::unique_ptr<client::Session> session_;
    std::optional<model::CommandTable> commandTable_;
    std::map<const Verb*, jobs::RoutedClient> routedClients_;
    std::optional<std::pair<model::SchemeChange, model::SchemeComparison>> cachedComparison_;
    std::map<QString, Instance> instances_;
    mutable std::mutex progressMutex_;
    lab::WorkloadProgress loadProgress_;
    std::mutex loadMutex_;
    std::jthread load_;
};

} // namespace lessons
