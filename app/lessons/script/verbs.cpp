#include "lessons/script/verbs.h"

#include "jobs/cluster/checked_commands.h"
#include "jobs/procedures/remedies.h"
#include "jobs/retag/retag.h"
#include "lab/actions.h"
#include "lab/clients/split_write.h"
#include "lab/clients/trial.h"
#include "lab/formation.h"
#include "model/planner/proposal.h"
#include "wire/split.h"

namespace lessons {
namespace {

using model::Exchanges;
using model::fail;
using model::Result;

/// Lessons move slots slowly enough for the learner to watch.
constexpr double slotsPerSecond = 2500;

QStringList wordsOf(const Act& act) {
    return act.argument.split(u' ', Qt::SkipEmptyParts);
}

/// The word must have been validated as a number.
std::size_t numberAt(const Act& act, qsizetype index) {
    return static_cast<std::size_t>(*wholeNumber(wordsOf(act).at(index), 0, INT_MAX));
}

Result<> validateCommand(const Act& act) {
    TRY(parseAllowedCommand(act.argument));
    return {};
}

Result<model::Command> commandOf(const ActContext& context) {
    return withNodeAddresses(*parseAllowedCommand(context.act.argument), *context.runner.lab.snapshot());
}

Result<Exchanges> sendFromConsole(const ActContext& context) {
    const model::Command command = TRY(commandOf(context));
    const QString& name = context.act.targetNode;
    const model::SnapshotPtr snapshot = context.runner.lab.snapshot();
    const model::Node* node = name.isEmpty() ? nullptr : snapshot->resolve(name);
    if (!node && !name.isEmpty()) {
        return unknownNode(name);
    }
    return context.runner.routedClient(*context.act.verb).send(command, node ? std::optional(node->id) : std::nullopt);
}

Result<Exchanges> send(const ActContext& context) {
    const model::Command command = TRY(commandOf(context));
    if (context.act.targetNode.isEmpty()) {
        return context.runner.routedClient(*context.act.verb).send(command);
    }
    QStringList names{context.act.targetNode};
    if (const model::SnapshotPtr snapshot = context.runner.lab.snapshot(); context.act.targetNode == u"ALL") {
        names = model::namesOf(snapshot->primaries());
    } else if (context.act.targetNode == u"EVERY") {
        names = model::namesOf(model::nodesWhere(*snapshot, &model::Node::answers));
    }
    Exchanges exchanges;
    for (const QString& name : names) {
        const auto [session, endpoint] = TRY(context.runner.sessionFor(name));
        exchanges.push_back({endpoint, command, session->ask(endpoint, command)});
    }
    return exchanges;
}

Result<> validateProxy(const Act& act) {
    const model::Command command = TRY(parseAllowedCommand(act.argument));
    if (!wire::hasWord("get set del mget mset", model::wordAt(command, 0))) {
        return fail(Tr::tr("expected one of %1").arg(u"GET, SET, DEL, MGET, MSET"_s));
    }
    return {};
}

Result<> validateSplit(const Act& act) {
    const model::Command command = TRY(parseAllowedCommand(act.argument));
    if (model::wordAt(command, 0) != "mset") {
        return fail(Tr::tr("expected %1").arg(u"MSET"));
    }
    return {};
}

Result<Exchanges> split(const ActContext& context) {
    const auto outcome = TRY(lab::runSplitWrite(context.runner.lab, {*parseAllowedCommand(context.act.argument)}));
    context.runner.misses = std::ranges::count(outcome.rows, false, &lab::SplitWrite::Row::inCluster);
    // The experiment also runs on a standalone server. Those commands are left out, so that checks see the cluster's.
    Exchanges onCluster = outcome.exchanges;
    std::erase_if(onCluster, [snapshot = context.runner.lab.snapshot()](const model::Exchange& each) {
        return !snapshot->find(each.endpoint);
    });
    return onCluster;
}

Result<Exchanges> runPaced(const ActContext& context, const std::function<Result<>(const lab::ActionCall&)>& work,
                           const lab::Operands& operands = {}) {
    jobs::Pace pace;
    pace.setSlotsPerSecond(context.runner.movesSlotsSlowly ? slotsPerSecond : jobs::Pace::fullSpeed);
    TRY(work({context.runner.lab, *context.runner.lab.session(), {pace, context.stop}, operands}));
    return {};
}

Result<> validateAction(const Act& act) {
    const QStringList words = wordsOf(act);
    const lab::Action* action = lab::findAction(words.value(0).toLower().toStdString());
    if (!action) {
        QStringList usages;
        std::ranges::transform(lab::actions(), std::back_inserter(usages), lab::usageOf);
        return fail(Tr::tr("expected one of %1").arg(usages.join(u", ")));
    }
    return validateWords(words.mid(1), model::displayBytes(action->usage).replace(u"MS"_s, u"COUNT"_s));
}

Result<Exchanges> runLabAction(const ActContext& context) {
    const QStringList words = wordsOf(context.act);
    const lab::Action& action = *lab::findAction(words.front().toLower().toStdString());
    const lab::Operands operands = TRY(lab::readOperands(action, words.mid(1), *context.runner.lab.snapshot()));
    return runPaced(context, action.run, operands);
}

Result<> validateFindingCode(const Act& act) {
    if (std::ranges::count(model::topologyCodes, act.argument.toLower().toStdString()) == 0) {
        return fail(Tr::tr("expected the code of a finding, such as majority-lost"));
    }
    return {};
}

/// Runs a finding's remedy. It accepts a loss of data, because a lab's keys are made up.
Result<Exchanges> fix(const ActContext& context) {
    Exchanges sent;
    const auto observe = [&sent](const model::Endpoint& to, const model::Commands& commands,
                                 const model::Replies& replies) {
        for (std::size_t index = 0; index < commands.size(); ++index) {
            if (model::wordAt(commands[index], 1) != "countkeysinslot") {
                sent.push_back({to, commands[index], replies[index]});
            }
        }
    };
    jobs::Pace pace;
    const auto request = jobs::remedyRequest(context.act.argument.toLower().toStdString(), false);
    TRY(jobs::runProcedure(context.runner.lab, request, {.observer = observe}, {pace, context.stop}));
    return sent;
}

Result<Exchanges> move(const ActContext& context) {
    const QStringList words = wordsOf(context.act);
    const model::SnapshotPtr snapshot = context.runner.lab.snapshot();
    const model::Node* target = snapshot->resolve(words[1]);
    if (!target) {
        return unknownNode(words[1]);
    }
    const model::Plan plan = model::planTransfer(*snapshot, *slotsIn(words[0]), target->id);
    return runPaced(context, [&plan](const lab::ActionCall& call) {
        return lab::moveSlots(call.lab, call.session, plan, call.control);
    });
}

model::Rewrites rewritesOf(const Act& act) {
    return model::Rewrites({{wordsOf(act)[0].toStdString(), wordsOf(act)[1].toStdString()}});
}

Result<Exchanges> retag(const ActContext& context) {
    const QString part = wordsOf(context.act).value(2).toLower();
    const jobs::RetagRequest request{
        .rewrites = rewritesOf(context.act), .copies = part != u"delete", .deletes = part != u"copy"};
    jobs::Pace pace;
    const jobs::RetagOutcome outcome = TRY(jobs::retag(context.runner.lab, request, {pace, context.stop}));
    TRY(outcome.result);
    return {};
}

Result<Exchanges> balance(const ActContext& context) {
    const bool isByKeys = context.act.argument.toLower() == u"keys";
    const model::SnapshotPtr cluster =
        isByKeys ? context.runner.lab.snapshot() : TRY(context.runner.measureTraffic(context.stop)).cluster;
    const auto proposal = TRY(model::propose(*cluster, {isByKeys ? model::Metric::Keys : model::Metric::Requests}));
    return runPaced(context, [&proposal](const lab::ActionCall& call) {
        return lab::moveSlots(call.lab, call.session, proposal.moves, call.control);
    });
}

lab::Workload workloadOf(const Act& act) {
    using enum lab::Workload::Kind;
    const QStringList words = wordsOf(act);
    lab::Workload workload{words[1].contains(u"<tenant>") ? ZipfTenants : Uniform, words[1].toStdString(),
                           static_cast<int>(numberAt(act, 0)), 100};
    if (words.size() > 2) {
        workload.kind = HotTag;
        workload.taggedPercent = static_cast<int>(numberAt(act, 2));
    }
    return workload;
}

Result<> validateWorkload(const Act& act) {
    return lab::validate(workloadOf(act));
}

Result<Exchanges> fill(const ActContext& context) {
    // A workload retries for ever against a cluster that is down, so it is stopped when it makes no progress.
    static constexpr auto stallTimeout = std::chrono::seconds(8);
    const std::stop_source end;
    const std::stop_callback onStop(context.stop, [&end] { end.request_stop(); });
    lab::WorkloadProgress latest;
    model::Time advancedAt = model::Clock::now();
    const auto done = lab::runWorkload(
        context.runner.lab, workloadOf(context.act), end.get_token(), [&](const lab::WorkloadProgress& now) {
            advancedAt = now.written > std::exchange(latest, now).written ? model::Clock::now() : advancedAt;
            if (model::Clock::now() - advancedAt > stallTimeout) {
                end.request_stop();
            }
        });
    if (context.stop.stop_requested()) {
        return jobs::cancelled();
    }
    if (end.stop_requested()) {
        return fail(latest.lastFailure);
    }
    TRY(done);
    return {};
}

Result<Exchanges> startHotKeyLoad(const ActContext& context) {
    lab::Workload workload = workloadOf(context.act);
    const bool writes = wordsOf(context.act).last().toLower() == u"writes";
    workload.kind = writes ? lab::Workload::Kind::HotCounter : lab::Workload::Kind::HotKey;
    workload.perSecond = 3000;
    workload.fillAtOnce = true;
    context.runner.startLoad(workload);
    return {};
}

Result<> validateHotLoad(const Act& act) {
    lab::Workload workload = workloadOf(act);
    workload.kind = lab::Workload::Kind::HotKey;
    return lab::validate(workload);
}

Result<Exchanges> load(const ActContext& context) {
    lab::Workload workload = workloadOf(context.act);
    workload.perSecond = 2000;
    context.runner.startLoad(workload);
    return {};
}

model::TrialPlan::Fault faultNamed(const QString& word) {
    using enum model::TrialPlan::Fault;
    if (word == u"isolate") {
        return Isolate;
    }
    return word == u"kill" ? Kill : Freeze;
}

Result<Exchanges> trial(const ActContext& context) {
    const QStringList words = context.act.argument.toLower().split(u' ', Qt::SkipEmptyParts);
    const model::TrialPlan plan{faultNamed(words[0]),
                                model::Slot(numberAt(context.act, 1)),
                                words.value(2) == u"wait",
                                words.value(2) == u"min-replicas",
                                true,
                                context.runner.lab.supervisor().nodeTimeout()};
    context.runner.trial = TRY(lab::runTrial(context.runner.lab, plan, context.stop, {}, context.callbacks.trial));
    context.callbacks.trial(*context.runner.trial);
    return {};
}

/// Writes or reads keys on standalone servers, as a client that does its own partitioning would. The range scheme is
/// divided for `numberedKeyCount` keys.
Result<Exchanges> partition(const ActContext& context, bool writes) {
    const model::Scheme scheme = model::schemeNamed(wordsOf(context.act)[0]);
    const std::size_t nodes = numberAt(context.act, 1);
    const model::Partitioner partitioner(scheme, model::numberedKeys(1, ScriptRunner::numberedKeyCount), nodes, nodes);
    std::vector<model::Commands> commands(nodes);
    for (const std::string& key : model::numberedKeys(numberAt(context.act, 2), numberAt(context.act, 3))) {
        commands[partitioner.nodeOf(key)].push_back(writes ? model::Command{"SET", key, "1"}
                                                           : model::Command{"GET", key});
    }
    Exchanges firstExchanges;
    context.runner.misses = 0;
    for (std::size_t node = 0; node < nodes; ++node) {
        const auto [session, endpoint] = TRY(context.runner.sessionFor(model::serverName(node)));
        const model::Replies replies = session->askMany(endpoint, commands[node]);
        *context.runner.misses += static_cast<std::size_t>(std::ranges::count_if(
            replies, [](const model::Reply& reply) { return reply.failed() || reply.text.empty(); }));
        if (!replies.empty()) {
            firstExchanges.push_back({endpoint, commands[node].front(), replies.front()});
        }
    }
    return firstExchanges;
}

Result<> validateSchemes(const Act& act) {
    TRY(wholeNumber(wordsOf(act).value(2, u"0"_s), 0, ScriptRunner::numberedKeyCount));
    return {};
}

Result<Exchanges> schemes(const ActContext& context) {
    const model::SchemeChange change{numberAt(context.act, 0), numberAt(context.act, 1),
                                     wordsOf(context.act).size() > 2 ? numberAt(context.act, 2) : 0};
    context.callbacks.schemes(change);
    context.runner.views.schemes = change;
    return {};
}

Result<> validateGossip(const Act& act) {
    TRY(wholeNumber(wordsOf(act)[0], 2, 1000));
    return {};
}

Result<Exchanges> heartbeats(const ActContext& context) {
    context.runner.views.gossip =
        model::Gossip{numberAt(context.act, 0), std::chrono::seconds(numberAt(context.act, 1))};
    context.callbacks.heartbeats(*context.runner.views.gossip);
    return {};
}

constexpr QStringView anyWords = u"...";
constexpr QStringView partitioning = u"range|modulo|presharding|ring|slots NODES COUNT COUNT";

constexpr auto verbs = std::to_array<Verb>({
    {u"send", anyWords, validateCommand, send},
    {u"console", anyWords, validateCommand, sendFromConsole},
    {u"retag", u"PATTERN PATTERN [copy|delete]", [](const Act& act) { return rewritesOf(act).validate(); }, retag},
    {u"settle", u"SECONDS", nullptr,
     [](const ActContext& context) {
         context.runner.waitUntilSettled(std::chrono::seconds(numberAt(context.act, 0)), context.stop);
         return Result<Exchanges>();
     }},
    {u"proxy", anyWords, validateProxy,
     [](const ActContext& context) { return context.runner.proxy.send(*parseAllowedCommand(context.act.argument)); }},
    {u"split", anyWords, validateSplit, split},
    {u"do", anyWords, validateAction, runLabAction},
    {u"fix", u"CODE", validateFindingCode, fix},
    {u"move", u"SLOTS NODE", nullptr, move},
    {u"balance", u"keys|requests", nullptr, balance},
    {u"fill", u"COUNT PATTERN [PERCENT]", validateWorkload, fill},
    {u"load", u"COUNT PATTERN [PERCENT]", validateWorkload, load},
    {u"hot-key", u"COUNT PATTERN PERCENT reads|writes", validateHotLoad, startHotKeyLoad},
    {u"stop", u"load", nullptr,
     [](const ActContext& context) {
         context.runner.stopLoad();
         return Result<Exchanges>();
     }},
    {u"trial", u"isolate|kill|freeze SLOT [wait|min-replicas]", nullptr, trial},
    {u"place", partitioning, nullptr, [](const ActContext& context) { return partition(context, true); }},
    {u"find", partitioning, nullptr, [](const ActContext& context) { return partition(context, false); }},
    {u"schemes", u"NODES NODES [COUNT]", validateSchemes, schemes},
    {u"heartbeats", u"COUNT SECONDS", validateGossip, heartbeats},
    {u"wait", u"SECONDS", nullptr,
     [](const ActContext& context) {
         jobs::sleepFor(std::chrono::seconds(numberAt(context.act, 0)), context.stop);
         return Result<Exchanges>();
     }},
});

bool sendsCommand(const Act& act) {
    return act.verb->name == u"send" || act.verb->name == u"console";
}

} // namespace

const Verb* findVerb(const QString& name) {
    const auto* verb = std::ranges::find(verbs, name, &Verb::name);
    return verb == verbs.end() ? nullptr : verb;
}

Result<> validate(const Act& act) {
    if (!act.targetNode.isEmpty() && !sendsCommand(act)) {
        return fail(Tr::tr("only send and console take a node before the colon"));
    }
    if (act.verb->usage != anyWords) {
        TRY(validateWords(wordsOf(act), act.verb->usage));
    }
    return act.verb->validate ? act.verb->validate(act) : Result<>();
}

QString describe(const Act& act) {
    if (sendsCommand(act)) {
        return (act.targetsGroup() ? Tr::tr("all", "nodes, before the > of a command") : act.targetNode) + u"> "_s +
               act.argument;
    }
    return act.verb->name == u"do" ? act.argument : act.verb->name.toString() + u' ' + act.argument;
}

QStringList describeActs(const Script& script) {
    QStringList lines;
    for (const Line& line : script) {
        if (const auto* act = line.act()) {
            lines << describe(*act);
        }
    }
    return lines;
}

QStringList describeFirstCommands(Script script) {
    const auto endsFirstPart = [](const Line& line) {
        const auto* act = line.act();
        return !act || act->verb->name == u"settle";
    };
    script.erase(std::find_if(std::ranges::find_if_not(script, endsFirstPart), script.end(), endsFirstPart),
                 script.end());
    std::erase_if(script, [](const Line& line) {
        const auto* act = line.act();
        return act && !sendsCommand(*act);
    });
    return describeActs(script);
}

} // namespace lessons
