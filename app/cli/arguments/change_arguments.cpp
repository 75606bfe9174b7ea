// The arguments of the subcommands that change a cluster.
#include "cli/arguments/options.h"

namespace cli {
namespace {

void addChangeOptions(CLI::App& command, Request& request, ChangeRequest& options) {
    command.add_flag("-y,--yes", options.isConfirmed, help(QT_TRANSLATE_NOOP("Tr", "Do not ask first")));
    command.add_flag("--dry-run", options.isDryRun,
                     help(QT_TRANSLATE_NOOP("Tr", "Check, print the commands, and change nothing")));
    addJson(command, request);
}

void addLimitOptions(CLI::App& command, ChangeRequest& options) {
    command.add_flag("--allow-stall", options.allowsStall,
                     help(QT_TRANSLATE_NOOP("Tr", "Move even a key so large that its nodes may be failed over")));
    command
        .add_option("--node-timeout", options.nodeTimeoutMs,
                    help(QT_TRANSLATE_NOOP("Tr", "The cluster-node-timeout, if CONFIG GET is not allowed")))
        ->check(CLI::Range(100, 3'600'000))
        ->type_name("MS");
    command
        .add_option("--latency", options.latencyBudgetMs,
                    help(QT_TRANSLATE_NOOP("Tr", "The longest time that the move may block a node’s clients")))
        ->check(CLI::Range(1, 10'000))
        ->type_name("MS")
        ->capture_default_str();
}

void addMoveOptions(CLI::App& command, ChangeRequest& options) {
    addLimitOptions(command, options);
    command.add_flag(
        "--no-backup", options.skipsBackups,
        help(QT_TRANSLATE_NOOP("Tr", "Do not back up each value before it moves; useful over a slow link")));
}

void addRetag(CLI::App& app, Invocation& invocation) {
    RetagArguments& options = invocation.retag;
    CLI::App& retag =
        *app.add_subcommand("retag", help(QT_TRANSLATE_NOOP("Tr", "Try new key names, and move the keys to them")));
    addList(retag, "--from", options.from,
            QT_TRANSLATE_NOOP("Tr", "The current names, with * for what varies; may be repeated"))
        ->type_name("PATTERN")
        ->required();
    addList(retag, "--to", options.to, QT_TRANSLATE_NOOP("Tr", "The new names, with the same stars"))
        ->type_name("PATTERN")
        ->required();
    retag.add_flag("--copy", options.copies, help(QT_TRANSLATE_NOOP("Tr", "Write the keys under their new names")));
    retag
        .add_flag("--copy-deletions", options.copiesDeletions,
                  help(QT_TRANSLATE_NOOP("Tr", "Also delete each unchanged copy whose old key is gone")))
        ->needs("--copy");
    retag.add_flag("--delete-old", options.deletes,
                   help(QT_TRANSLATE_NOOP("Tr", "Delete each old key that is unchanged since it was copied")));
    addText(retag, "--journal", "FILE", invocation.change.journal,
            QT_TRANSLATE_NOOP("Tr", "Keep the journal of copied keys in this file"));
    addChangeOptions(retag, invocation.request, invocation.change);
    addLimitOptions(retag, invocation.change);
    addDepthOptions(retag, invocation.request);
    addListeningOptions(retag, invocation.request);
    addSources(retag, invocation.request)->required();
}

void addApplyAndFix(CLI::App& app, Request& request, ChangeRequest& options) {
    using enum jobs::Method;
    CLI::App& apply =
        *app.add_subcommand("apply", help(QT_TRANSLATE_NOOP("Tr", "Apply a plan, or continue an interrupted one")));
    addText(apply, "plan", "PLAN", options.plan, QT_TRANSLATE_NOOP("Tr", "A file that plan -o wrote"))->required();
    addChoice(apply, "--method", options.method, {{"auto", Auto}, {"classic", Classic}, {"atomic", Atomic}},
              QT_TRANSLATE_NOOP("Tr", "Atomic migration, key by key, or whichever the engine has"));
    addText(apply, "--reverse", "PLAN", options.reverse, QT_TRANSLATE_NOOP("Tr", "Save the plan that undoes this one"));
    addText(apply, "--on", "HOST:PORT", options.address,
            QT_TRANSLATE_NOOP("Tr", "Reach the plan’s cluster through this node"));
    addText(apply, "--journal", "FILE", options.journal,
            QT_TRANSLATE_NOOP("Tr", "Keep the journal here, in place of PLAN.journal"));
    addConnectionOptions(apply, request.source);

    CLI::App& fix =
        *app.add_subcommand("fix", help(QT_TRANSLATE_NOOP("Tr", "Close half-moved slots, or fix another finding")));
    CLI::Option* finding =
        addText(fix, "--finding", "CODE", options.finding, QT_TRANSLATE_NOOP("Tr", "Run the remedy of this finding"))
            ->transform(
                CLI::IsMember(std::vector<std::string>(model::topologyCodes.begin(), model::topologyCodes.end()),
                              CLI::ignore_case)
                    .description(""));
    addList(fix, "--node", options.movedNodes, QT_TRANSLATE_NOOP("Tr", "Where a moved node is now; may be repeated"))
        ->type_name("HOST:PORT")
        ->needs(finding);
    fix.add_flag("--accept-loss", options.acceptsLoss,
                 help(QT_TRANSLATE_NOOP("Tr", "Run a remedy that can lose writes or keys")));
    addText(fix, "--journal", "FILE", options.journal,
            QT_TRANSLATE_NOOP("Tr", "The journal of the “slotlab apply” that left the slots open"))
        ->check(CLI::ExistingFile);
    fix.add_flag("--roll-back", options.rollsBack,
                 help(QT_TRANSLATE_NOOP("Tr", "Return half-moved slots to their source")));
    addSources(fix, request)->required();
    for (CLI::App* command : {&apply, &fix}) {
        addChangeOptions(*command, request, options);
        addMoveOptions(*command, options);
    }
}

void addEmptyNodes(CLI::App& command, QStringList& addresses) {
    addList(command, "nodes", addresses, QT_TRANSLATE_NOOP("Tr", "Running, empty nodes"))
        ->type_name("HOST:PORT")
        ->expected(1, -1)
        ->allow_extra_args()
        ->required();
}

void addCreate(CLI::App& app, Invocation& invocation) {
    CLI::App& create = *app.add_subcommand("create", help(QT_TRANSLATE_NOOP("Tr", "Form a cluster from empty nodes")));
    addEmptyNodes(create, invocation.node.nodes);
    create
        .add_option("--replicas", invocation.node.replicasEach,
                    help(QT_TRANSLATE_NOOP("Tr", "Replicas for each primary")))
        ->check(CLI::Range(0, 10))
        ->capture_default_str();
    addConnectionOptions(create, invocation.request.source);
    addChangeOptions(create, invocation.request, invocation.change);
}

void addNodeCommands(CLI::App& app, Invocation& invocation) {
    NodeRequest& options = invocation.node;
    CLI::App& node = *app.add_subcommand("node", help(QT_TRANSLATE_NOOP("Tr", "Add, promote, retire or restart nodes")))
                          ->require_subcommand(1);
    const auto addNodeCommand = [&](const char* name, const char* description) {
        CLI::App* verb = node.add_subcommand(name, help(description));
        verb->callback([&options, name] { options.verb = name; });
        addList(*verb, "source", invocation.request.source.names, QT_TRANSLATE_NOOP("Tr", "Any node of the cluster"))
            ->type_name("SOURCE")
            ->multi_option_policy(CLI::MultiOptionPolicy::Throw)
            ->required();
        addConnectionOptions(*verb, invocation.request.source);
        addChangeOptions(*verb, invocation.request, invocation.change);
        return verb;
    };
    const auto addMember = [&](CLI::App* verb) {
        return addList(*verb, "node", options.nodes, QT_TRANSLATE_NOOP("Tr", "A short name, an id or HOST:PORT"))
            ->type_name("NODE");
    };
    const auto addOneMember = [&](CLI::App* verb) {
        addMember(verb)->multi_option_policy(CLI::MultiOptionPolicy::Throw)->required();
        return verb;
    };
    CLI::App* add =
        addNodeCommand("add", QT_TRANSLATE_NOOP("Tr", "Add a shard, whose primary is the first node, or add replicas"));
    addEmptyNodes(*add, options.nodes);
    addText(*add, "--replica-of", "NODE", options.primary,
            QT_TRANSLATE_NOOP("Tr", "Make them all replicas of this primary"));
    CLI::App* replicate =
        addOneMember(addNodeCommand("replicate", QT_TRANSLATE_NOOP("Tr", "Make a member the replica of a primary")));
    addText(*replicate, "primary", "NODE", options.primary, QT_TRANSLATE_NOOP("Tr", "Its new primary"))->required();
    addOneMember(addNodeCommand("promote", QT_TRANSLATE_NOOP("Tr", "Let a replica take over, without losing a write")));
    addMoveOptions(*addOneMember(addNodeCommand(
                       "retire", QT_TRANSLATE_NOOP("Tr", "Remove a replica, or drain a primary and remove its shard"))),
                   invocation.change);
    addOneMember(addNodeCommand("ready", QT_TRANSLATE_NOOP("Tr", "Make a node safe to restart, or say why it is not")));
    addMember(
        addNodeCommand("restart",
                       QT_TRANSLATE_NOOP(
                           "Tr", "Make each node, or each one given, safe to restart, and wait while you restart it")))
        ->expected(1, -1)
        ->allow_extra_args();
}

} // namespace

void addChangeCommands(CLI::App& app, Invocation& invocation) {
    addApplyAndFix(app, invocation.request, invocation.change);
    addRetag(app, invocation);
    addCreate(app, invocation);
    addNodeCommands(app, invocation);
}

} // namespace cli
