#include "lessons/script/script_runner.h"

#include "jobs/cluster/checked_commands.h"
#include "jobs/traffic/traffic.h"
#include "lessons/measures/measures.h"
#include "lessons/script/checks.h"
#include "lessons/script/verbs.h"

namespace lessons {

using namespace std::chrono_literals;
using model::Result;

namespace {

/// Lessons kill and freeze nodes on purpose, so they do not wait long for one.
constexpr auto nodeReplyTimeout = 3s;

bool checksLastCommand(const Line& line) {
    return line.isCheck() && line.check()->left.measure->source == Measure::Source::LastCommand;
}

} // namespace

Outcome ScriptRunner::play(const Script& script, const PlayCallbacks& callbacks, const std::stop_token& stop) {
    // Commands are routed by the watch's latest snapshot, which is also what the learner sees.
    const auto refreshSnapshot = [&] { lab.watch().fresh(nodeReplyTimeout, stop); };
    Outcome outcome;
    for (auto line = script.begin(); line != script.end() && outcome.holds(); ++line) {
        if (const Check* check = line->check()) {
            outcome.verdicts.emplace_back(waitForCheck(*check, stop)).line = line->number;
            continue;
        }
        refreshSnapshot();
        if (const auto ran = runAct(*line->act(), callbacks, stop, outcome.exchanges); !ran) {
            outcome.verdicts.push_back({line->number, false, model::reason(ran.failure())});
        }
    }
    refreshSnapshot();
    return outcome;
}

Verdict ScriptRunner::waitForCheck(const Check& check, const std::stop_token& stop) {
    Verdict verdict = evaluateCheck(check, *this);
    // Failure detection and elections take multiples of the node timeout. docs/writing-lessons.md promises this limit.
    const model::Time deadline = model::Clock::now() + 12s + 4 * lab.supervisor().nodeTimeout();
    const bool canChange = check.left.measure->source == Measure::Source::Lab;
    while (!verdict.holds && canChange && model::Clock::now() < deadline && !stop.stop_requested()) {
        jobs::sleepFor(100ms, stop);
        verdict = evaluateCheck(check, *this);
    }
    return verdict;
}

Result<> ScriptRunner::runAct(const Act& act, const PlayCallbacks& callbacks, const std::stop_token& stop,
                              model::Exchanges& log) {
    if (stop.stop_requested()) {
        return jobs::cancelled();
    }
    const model::Exchanges sent = TRY(act.verb->run({*this, act, callbacks, stop}));
    if (sent.empty()) {
        return {};
    }
    lastExchanges = sent;
    for (model::Exchange& exchange : lastExchanges) {
        exchange.serverName = exchange.serverName.isEmpty() ? nameOf(exchange.endpoint) : exchange.serverName;
    }
    attempts.push_back(lastExchanges);
    callbacks.exchanges(lastExchanges);
    log.insert(log.end(), lastExchanges.begin(), lastExchanges.end());
    // Of a routed command only the last reply counts. The earlier ones are redirects that were followed.
    const auto refused =
        std::find_if(act.targetNode.isEmpty() ? lastExchanges.end() - 1 : lastExchanges.begin(), lastExchanges.end(),
                     [](const model::Exchange& each) { return each.reply.failed(); });
    if (act.mustSucceed && refused != lastExchanges.end()) {
        return jobs::refusal(refused->serverName, refused->command, refused->reply);
    }
    return {};
}

Outcome ScriptRunner::judge(const Script& script) {
    Outcome outcome;
    for (auto line = script.begin(); line != script.end() && outcome.holds();) {
        const bool isOfCommand = checksLastCommand(*line);
        const auto end = isOfCommand ? std::find_if_not(line, script.end(), checksLastCommand) : line + 1;
        if (line->isCheck()) {
            std::ranges::move((isOfCommand ? judgeAttempts({line, end}) : judgeOnce({line, end})).verdicts,
                              std::back_inserter(outcome.verdicts));
        }
        line = end;
    }
    return outcome;
}

Outcome ScriptRunner::judgeAttempts(std::span<const Line> checks) {
    lastExchanges.clear();
    Outcome outcome = judgeOnce(checks);
    for (auto attempt = attempts.begin(); attempt != attempts.end() && !outcome.holds(); ++attempt) {
        lastExchanges = *attempt;
        outcome = judgeOnce(checks);
    }
    return outcome;
}

Outcome ScriptRunner::judgeOnce(std::span<const Line> checks) {
    Outcome outcome;
    for (auto line = checks.begin(); line != checks.end() && outcome.holds(); ++line) {
        outcome.verdicts.emplace_back(evaluateCheck(*line->check(), *this, false)).line = line->number;
    }
    return outcome;
}

void ScriptRunner::waitUntilSettled(model::Clock::duration timeout, const std::stop_token& stop,
                                    const std::function<bool()>& isDone) {
    for (const model::Time deadline = model::Clock::now() + timeout; !stop.stop_requested();
         jobs::sleepFor(50ms, stop)) {
        const model::Snapshot now = pollNow();
        if (isDone() || model::Clock::now() >= deadline ||
            (now.isSettled() && std::ranges::none_of(now.nodes, &model::Node::canBeHealed))) {
            return;
        }
    }
}

Script ScriptRunner::remainderOf(Script script) {
    const Outcome outcome = judge(script);
    auto firstRemaining = script.end();
    if (!outcome.holds()) {
        // The acts that lead up to the first failing check are still to do, and so are all later ones.
        firstRemaining = std::ranges::find(script, outcome.verdicts.back().line, &Line::number);
        while (firstRemaining != script.begin() && firstRemaining[-1].isCheck()) {
            --firstRemaining;
        }
        while (firstRemaining != script.begin() && !firstRemaining[-1].isCheck()) {
            --firstRemaining;
        }
    }
    const auto isOver = [](const Line& line) { return !line.isCheck() || checksLastCommand(line); };
    script.erase(std::remove_if(script.begin(), firstRemaining, isOver), firstRemaining);
    return script;
}

bool ScriptRunner::isStandaloneName(const QString& name) {
    bool isNumber = false;
    return name.startsWith(u'R', Qt::CaseInsensitive) &&
           name.sliced(1).toUInt(&isNumber) < model::Partitioner::maxNodes && isNumber;
}

Result<std::pair<client::Session*, model::Endpoint>> ScriptRunner::sessionFor(const QString& name) {
    const model::SnapshotPtr snapshot = lab.snapshot();
    if (const model::Node* node = snapshot->resolve(name)) {
        return std::pair(&session(), node->endpoint);
    }
    if (!isStandaloneName(name)) {
        return unknownNode(name);
    }
    const QString key = model::serverName(name.sliced(1).toUInt());
    if (!instances_.contains(key)) {
        auto server = std::make_unique<lab::SingleInstance>(lab, u"single-"_s + key);
        TRY(server->start());
        auto own = server->session();
        instances_[key] = {std::move(server), std::move(own)};
    }
    return std::pair(instances_[key].session.get(), instances_[key].server->endpoint());
}

QString ScriptRunner::nameOf(const model::Endpoint& endpoint) const {
    const auto instance =
        std::ranges::find(instances_, endpoint, [](const auto& entry) { return entry.second.server->endpoint(); });
    return instance == instances_.end() ? lab.snapshot()->nameOf(endpoint) : instance->first;
}

client::Session& ScriptRunner::session() {
    if (!session_) {
        session_ = lab.session();
        session_->setTimeout(nodeReplyTimeout);
    }
    return *session_;
}

const model::CommandTable& ScriptRunner::commandTable() {
    if (!commandTable_) {
        const auto table = jobs::fetchCommandTable(session(), *lab.snapshot());
        commandTable_ = table ? *table : model::CommandTable::builtIn();
    }
    return *commandTable_;
}

jobs::RoutedClient& ScriptRunner::routedClient(const Verb& verb) {
    if (!routedClients_.contains(&verb)) {
        routedClients_.try_emplace(&verb, lab.session(), lab.watch(), commandTable());
    }
    return routedClients_.at(&verb);
}

const model::SchemeComparison& ScriptRunner::schemeComparison() {
    const model::SchemeChange& change = *views.schemes;
    if (!cachedComparison_ || cachedComparison_->first != change) {
        cachedComparison_ = {
            change, model::compareSchemes(model::numberedKeys(1, numberedKeyCount + change.laterKeys), change)};
    }
    return cachedComparison_->second;
}

model::Result<model::Traffic> ScriptRunner::measureTraffic(const std::stop_token& stop) {
    return jobs::measureTraffic(lab, {}, {.seconds = 1, .mayMonitor = true, .stop = stop});
}

void ScriptRunner::startLoad(const lab::Workload& workload) {
    const std::scoped_lock replacing(loadMutex_);
    load_ = {};
    load_ = std::jthread([this, workload](const std::stop_token& stop) {
        // The verb has validated it.
        std::ignore = lab::runWorkload(lab, workload, stop, [this](const lab::WorkloadProgress& now) {
            const std::scoped_lock lock(progressMutex_);
            loadProgress_ = now;
        });
    });
}

void ScriptRunner::stopLoad() {
    const std::scoped_lock lock(loadMutex_);
    load_ = {};
}

lab::WorkloadProgress ScriptRunner::loadProgress() const {
    const std::scoped_lock lock(progressMutex_);
    return loadProgress_;
}

} // namespace lessons
