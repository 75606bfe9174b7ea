#include "lessons/classroom.h"

#include "jobs/cluster/orders.h"
#include "lessons/checks.h"
#include "lessons/measures.h"
#include "lessons/verbs.h"

namespace lessons {

using namespace std::chrono_literals;
using model::Result;

Outcome Classroom::play(const Script& script, const Cues& cues, const std::stop_token& stop) {
    const auto patience = 12s + 4 * lab.fleet().nodeTimeout();
    // Commands are routed by the watch's picture, and the learner sees that one too.
    const auto catchUp = [&] { lab.watch().fresh(3s, stop); };
    Outcome outcome;
    for (auto line = script.begin(); line != script.end() && outcome.holds(); ++line) {
        if (const Check* check = std::get_if<Check>(&line->what)) {
            Verdict verdict = verdictOn(*check, *this);
            for (const model::Time end = model::Clock::now() + patience;
                 !verdict.holds && !check->left.measure->isOfAnAct && model::Clock::now() < end &&
                 !stop.stop_requested();) {
                jobs::rest(100ms, stop);
                verdict = verdictOn(*check, *this);
            }
            outcome.verdicts.push_back({line->number, verdict.holds, verdict.text});
            continue;
        }
        catchUp();
        const Act& act = std::get<Act>(line->what);
        const Result<model::Exchanges> sent =
            stop.stop_requested() ? jobs::cancelled() : act.verb->run({*this, act, cues, stop});
        if (!sent) {
            outcome.verdicts.push_back({line->number, false, model::reason(sent.failure())});
        } else if (!sent->empty()) {
            latest = *sent;
            for (model::Exchange& exchange : latest) {
                exchange.serverName = nameOf(exchange.endpoint);
            }
            cues.exchanges(latest);
            // A redirect that was followed is no refusal.
            const auto refused = std::find_if(act.addressee.isEmpty() ? latest.end() - 1 : latest.begin(), latest.end(),
                                              [](const model::Exchange& each) { return each.reply.failed(); });
            if (act.mustSucceed && refused != latest.end()) {
                outcome.verdicts.push_back(
                    {line->number, false,
                     model::reason(jobs::refusal(refused->serverName, refused->command, refused->reply))});
            }
            outcome.exchanges.insert(outcome.exchanges.end(), latest.begin(), latest.end());
        }
    }
    catchUp();
    return outcome;
}

Outcome Classroom::judge(const Script& script) {
    Outcome outcome;
    for (auto line = script.begin(); line != script.end() && outcome.holds(); ++line) {
        if (const Check* check = std::get_if<Check>(&line->what)) {
            outcome.verdicts.emplace_back(verdictOn(*check, *this)).line = line->number;
        }
    }
    return outcome;
}

Script Classroom::leftOf(Script script) {
    const Outcome outcome = judge(script);
    const auto isCheck = [](const Line& line) { return std::holds_alternative<Check>(line.what); };
    // The acts that lead up to the first check that fails are still to do, and so are all later ones.
    auto undone =
        outcome.holds() ? script.end() : std::ranges::find(script, outcome.verdicts.back().line, &Line::number);
    for (const bool skipsChecks : {true, false}) {
        while (!outcome.holds() && undone != script.begin() && isCheck(undone[-1]) == skipsChecks) {
            --undone;
        }
    }
    script.erase(std::remove_if(script.begin(), undone, std::not_fn(isCheck)), undone);
    return script;
}

bool Classroom::isInstance(const QString& name) {
    bool isNumber = false;
    return name.startsWith(u'R', Qt::CaseInsensitive) &&
           name.sliced(1).toUInt(&isNumber) < model::Partitioner::mostNodes && isNumber;
}

Result<std::pair<client::Session*, model::Endpoint>> Classroom::reach(const QString& name) {
    const model::SnapshotPtr snapshot = lab.snapshot();
    if (const model::Node* node = snapshot->resolve(name); node || !isInstance(name)) {
        if (!node) {
            return model::fail(Tr::tr("%1: no such node in this lab.").arg(name));
        }
        return std::pair(&session(), node->endpoint);
    }
    const QString key = model::serverName(name.sliced(1).toUInt());
    if (!instances_.contains(key)) {
        auto server = std::make_unique<lab::SingleInstance>(lab, u"single-"_s + key);
        if (const auto started = server->start(); !started) {
            return started.failure();
        }
        auto own = server->session();
        instances_[key] = {std::move(server), std::move(own)};
    }
    return std::pair(instances_[key].session.get(), instances_[key].server->endpoint());
}

QString Classroom::nameOf(const model::Endpoint& endpoint) const {
    const auto instance =
        std::ranges::find(instances_, endpoint, [](const auto& entry) { return entry.second.server->endpoint(); });
    return instance == instances_.end() ? lab.snapshot()->nameOf(endpoint) : instance->first;
}

client::Session& Classroom::session() {
    if (!session_) {
        session_ = lab.session();
        session_->setPatience(3s);
    }
    return *session_;
}

jobs::Conversation& Classroom::conversation() {
    if (!conversation_) {
        const auto table = jobs::fetchCommandTable(session(), *lab.snapshot());
        conversation_ = std::make_unique<jobs::Conversation>(lab.session(), lab.watch(),
                                                             table ? *table : model::CommandTable::builtIn());
    }
    return *conversation_;
}

void Classroom::startLoad(const lab::Workload& workload) {
    const std::scoped_lock replacing(loadMutex_);
    load_ = {};
    load_ = std::jthread([this, workload](const std::stop_token& stop) {
        // The verb has validated it.
        std::ignore = lab::runWorkload(lab, workload, stop, [this](const lab::WorkloadProgress& now) {
            const std::scoped_lock lock(mutex_);
            loadProgress_ = now;
        });
    });
}

void Classroom::stopLoad() {
    const std::scoped_lock lock(loadMutex_);
    load_ = {};
}

lab::WorkloadProgress Classroom::loadProgress() const {
    const std::scoped_lock lock(mutex_);
    return loadProgress_;
}

} // namespace lessons
