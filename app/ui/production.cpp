#include "ui/production.h"

#include "jobs/cluster/membership.h"
#include "jobs/migration/apply.h"
#include "jobs/migration/classic/key_by_key.h"
#include "jobs/migration/fix.h"
#include "jobs/migration/plan_file.h"
#include "jobs/migration/preflight/preview.h"
#include "ui/common/change_dialog.h"
#include "ui/common/dialogs.h"

#include <QDir>
#include <QInputDialog>
#include <QStandardPaths>

namespace ui {
namespace {

using model::Result;

/// The plan is kept with its journal, so that `slotlab apply` can finish it if the window is killed.
Change applying(const jobs::PlanFile& plan) {
    const QDir folder(QStandardPaths::writableLocation(QStandardPaths::AppDataLocation) + u"/plans"_s);
    const QString path =
        folder.filePath(QDateTime::currentDateTime().toString(u"yyyy-MM-dd-HHmmss"_s) + u".slotplan"_s);
    const auto check = [plan, path](const Task& task, jobs::MigrationControl control,
                                    int method) -> Result<Change::Preview> {
        control.method = static_cast<jobs::Method>(method);
        const auto checked = TRY(jobs::preflight(task.cluster, plan.itinerary, control, jobs::KeySizes::Weighed));
        return Change::Preview{
            jobs::describe(checked) << Production::tr("To go on after an interruption: slotlab apply %1").arg(path),
            checked.warnings,
            jobs::commandsOf(checked, task.cluster.login()),
            !checked.left.empty(),
            std::bind_front(jobs::savePlan, jobs::PlanFile{plan.cluster, model::reversed(checked.itinerary)}),
            !checked.largeKeys.empty()};
    };
    const auto run = [plan, path, folder](const Task& task, jobs::MigrationControl control,
                                          int method) -> Result<QString> {
        control.method = static_cast<jobs::Method>(method);
        folder.mkpath(u"."_s);
        TRY(jobs::savePlan(plan, path));
        const auto session = task.cluster.session(task.observer);
        const jobs::Applied applied =
            TRY(jobs::apply(task.cluster, *session, {plan.itinerary, jobs::journalOf(path)}, control));
        if (!applied.result) {
            return model::fail(model::joinSentences({model::reason(applied.result.failure()), applied.summary}));
        }
        return applied.conflicts.needAttention() ? model::fail(applied.summary) : Result<QString>(applied.summary);
    };
    return {Production::tr("Apply the plan to %1").arg(plan.cluster.seed.text()),
            Production::tr("Apply"),
            Production::tr("Method"),
            {Production::tr("Atomic where possible"), Production::tr("Key by key"), Production::tr("Atomic only")},
            check,
            run};
}

Change fixing(const QString& cluster) {
    const auto shown = std::make_shared<model::SlotSet>();
    const auto check = [shown](const Task& task, const jobs::MigrationControl& control,
                               int direction) -> Result<Change::Preview> {
        const jobs::Diagnosis diagnosis = TRY(
            jobs::diagnose(task.cluster, static_cast<jobs::FixDirection>(direction), jobs::usualObservation, control));
        *shown = diagnosis.repair.slots();
        const bool hasWork = !diagnosis.repair.isEmpty();
        QStringList warnings = diagnosis.warnings + QStringList{jobs::adviseOnTimeouts(diagnosis.withTimeouts)};
        warnings.removeAll(QString());
        return Change::Preview{QStringList{hasWork ? Production::tr("This closes the open slots, and drops no key.")
                                                   : Production::tr("There is nothing to close now.")} +
                                   model::describe(diagnosis.repair, diagnosis.cluster),
                               warnings,
                               {},
                               hasWork};
    };
    const auto run = [shown](const Task& task, const jobs::MigrationControl& control,
                             int direction) -> Result<QString> {
        const jobs::FixOptions options{.approve = std::bind_front(jobs::checkWithin, *shown),
                                       .direction = static_cast<jobs::FixDirection>(direction)};
        const jobs::Fixed fixed = TRY(jobs::fix(task.cluster, *task.cluster.session(task.observer), options, control));
        return fixed.left.any() || fixed.atRisk.any() || fixed.conflicts.needAttention()
                   ? model::fail(fixed.summary)
                   : Result<QString>(fixed.summary);
    };
    return {Production::tr("Close the open slots of %1").arg(cluster),
            Production::tr("Close them"),
            Production::tr("Half-moved slots"),
            {Production::tr("Finish their move"), Production::tr("Return them to their source")},
            check,
            run};
}

} // namespace

Production::Production(Workbench& bench, QWidget* window) : bench_(bench), window_(window) {}

void Production::unlock(const std::function<void()>& then) {
    if (!bench_.attachment()->guard().isLocked()) {
        then();
        return;
    }
    confirm(
        window_, tr("Unlock %1?").arg(bench_.title()),
        tr("Plans can then be applied, and the console can send any command, also those that delete data. This lasts "
           "until you lock it again or disconnect."),
        tr("Unlock"), [this, then] {
            if (jobs::Attachment* attachment = bench_.attachment()) {
                attachment->guard().setLocked(false);
                Q_EMIT lockChanged();
                then();
            }
        });
}

void Production::lock() {
    bench_.attachment()->guard().setLocked(true);
    Q_EMIT lockChanged();
}

void Production::apply(const model::Itinerary& itinerary) {
    unlock([this, itinerary] {
        auto* dialog = new ChangeDialog(bench_, applying({bench_.target(), itinerary}), window_);
        connect(dialog, &ChangeDialog::ran, this, &Production::applied);
        dialog->open();
    });
}

void Production::fix() {
    unlock([this] { (new ChangeDialog(bench_, fixing(bench_.title()), window_))->open(); });
}

void Production::addNode(std::optional<model::NodeId> primary) {
    auto* dialog = new QInputDialog(window_);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(tr("Add node"));
    dialog->setLabelText(tr("The HOST:PORT of a running, empty node. It gets this connection’s login."));
    dialog->setOkButtonText(tr("Add"));
    connect(dialog, &QInputDialog::textValueSelected, this, [this, primary](const QString& address) {
        run([address, primary](const Task& task, client::Session& session) {
            return jobs::addNode(dynamic_cast<jobs::Attachment&>(task.cluster), session, address, primary, task.stop);
        });
    });
    dialog->open();
}

void Production::removeNode(const model::Node& node) {
    confirm(window_, tr("Remove %1 from the cluster?").arg(node.label()),
            tr("Every node forgets it, and it is reset. It goes on running, alone and empty."), tr("Remove"),
            [this, id = node.id] {
                run([id](const Task& task, client::Session& session) {
                    return jobs::removeNode(task.cluster, session, id);
                });
            });
}

void Production::failOver(const model::Node& replica) {
    confirm(window_, tr("Promote %1?").arg(replica.label()),
            tr("Its primary holds its clients’ writes until the replica has caught up, and then becomes a replica."),
            tr("Promote"), [this, id = replica.id] {
                run([id](const Task& task, client::Session& session) {
                    return jobs::failOver(task.cluster, session, id, task.stop);
                });
            });
}

void Production::run(std::function<Result<>(const Task&, client::Session&)> work) {
    bench_.run([work = std::move(work)](const Task& task) { return work(task, *task.cluster.session(task.observer)); },
               [this](const Result<>& result) {
                   if (!result) {
                       Q_EMIT bench_.complained(model::reason(result.failure()));
                   }
               });
}

} // namespace ui
