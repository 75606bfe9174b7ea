#include "ui/workbench.h"

#include "files/survey.h"
#include "jobs/migration/classic/migrate_path.h"

#include <QFileInfo>
#include <QScopedValueRollback>

namespace ui {

using model::Result;

/// One source, and all that must end with it.
struct Workbench::Live {
    Live(Workbench* owner, int generation)
        : post([owner, generation](std::function<void()> work) {
              QMetaObject::invokeMethod(
                  owner,
                  [owner, generation, work = std::move(work)] {
                      if (owner->generation_ == generation) {
                          work();
                      }
                  },
                  Qt::QueuedConnection);
          }),
          observer([this, owner](const auto& to, const model::Commands& commands, const model::Replies& replies) {
              const auto first = std::ranges::find_if_not(commands, jobs::isBookkeeping);
              if (first != commands.end()) {
                  const model::Reply& reply = replies[static_cast<std::size_t>(first - commands.begin())];
                  const auto count =
                      commands.size() - static_cast<std::size_t>(std::ranges::count_if(commands, jobs::isBookkeeping));
                  post([owner, batch = SentBatch{{to, *first, reply}, count}] { Q_EMIT owner->sent(batch); });
              }
          }),
          listener([this, owner](const model::SnapshotPtr& snapshot, const model::Moment& moment) {
              // A snapshot that has not been drawn yet is replaced, and moments only ever add up.
              const std::scoped_lock lock(inboxMutex);
              inboxMoments.push_back(moment);
              if (!std::exchange(inboxSnapshot, snapshot)) {
                  post([owner] { owner->collect(); });
              }
          }) {
        // Tasks mostly wait for nodes, and one must never have to wait for another.
        tasks.setMaxThreadCount(32);
    }

    ~Live() {
        // A migration gets the time to close its open slots, if the lab is to be opened again.
        if (!tasks.waitForDone(isKept ? 15000 : 0)) {
            if (auto* lab = dynamic_cast<lab::Lab*>(cluster.get())) {
                lab->shutDown();
            }
            tasks.waitForDone();
        }
    }

    Q_DISABLE_COPY_MOVE(Live)

    Result<model::CommandTable> start(const lab::Options& options) {
        auto& lab = make<lab::Lab>();
        isKept = !options.folder.isEmpty();
        auto started = lab.start(options, closing.get_token(), observer);
        // A kept lab may have been left broken, and must open all the same.
        if (started && !lab.wasReopened()) {
            started = lab.awaitReady(closing.get_token());
        }
        if (!started) {
            lab.shutDown();
            return started.failure();
        }
        const model::SnapshotPtr snapshot = lab.snapshot();
        const auto dead = std::ranges::find(snapshot->nodes, model::Process::Died, &model::Node::process);
        auto table = jobs::fetchCommandTable(*lab.session(), *snapshot);
        if (!table) {
            return dead == snapshot->nodes.end()
                       ? table.failure()
                       : model::fail(Tr::tr("%1 could not start. %2").arg(dead->name, dead->causeOfDeath.text()));
        }
        conversation = std::make_unique<jobs::Conversation>(lab.session(), lab.watch(), *table);
        return table;
    }

    Result<model::CommandTable> start(const client::Target& target) {
        auto& attachment = make<jobs::Attachment>();
        if (const auto opened = attachment.open(target, closing.get_token()); !opened) {
            return opened.failure();
        }
        const auto hasHeard = [](const model::Snapshot& now) {
            const auto isSilent = [](const model::Node& node) { return node.report.silentSince.has_value(); };
            return !now.nodes.empty() &&
                   (std::ranges::any_of(now.nodes, &model::Node::answers) || std::ranges::all_of(now.nodes, isSilent));
        };
        attachment.watch().waitUntil(hasHeard, std::chrono::seconds(5), closing.get_token(), jobs::Watch::Answers::Any);
        auto session = attachment.session();
        session->stopOn(closing.get_token());
        // The account may not be allowed to ask.
        const auto fetched = jobs::fetchCommandTable(*session, *attachment.snapshot());
        const model::CommandTable& table = fetched ? *fetched : model::CommandTable::builtIn();
        conversation = std::make_unique<jobs::Conversation>(std::move(session), attachment.watch(), table);
        return table;
    }

    template <typename Kind>
    Kind& make() {
        cluster = std::make_unique<Kind>(listener);
        return static_cast<Kind&>(*cluster);
    }

    const std::function<void(std::function<void()>)> post;
    const client::Observer observer;
    const jobs::Cluster::Listener listener;
    std::mutex inboxMutex;
    model::SnapshotPtr inboxSnapshot;
    std::vector<model::Moment> inboxMoments;
    std::stop_source closing;
    bool isKept = false;
    std::unique_ptr<jobs::Cluster> cluster;
    std::unique_ptr<jobs::Conversation> conversation;
    std::vector<std::shared_ptr<void>> belongings;
    QThreadPool tasks;
};

Workbench::Workbench(QObject* parent) : QObject(parent) {
    connect(&player_, &Player::stateChanged, this, &Workbench::snapshotChanged);
    lifecycle_.setMaxThreadCount(1);
}

Workbench::~Workbench() {
    close();
    lifecycle_.waitForDone();
    pool_.waitForDone();
}

void Workbench::close() {
    ++generation_;
    if (Live* live = std::exchange(live_, nullptr)) {
        live->closing.request_stop();
        lifecycle_.start([live] { delete live; });
    }
}

void Workbench::begin(Kind kind, const QString& title) {
    close();
    kind_ = kind;
    title_ = title;
    isOpen_ = false;
    failure_.clear();
    fileSurvey_.reset();
    player_.reset();
    live_ = new Live(this, generation_);
    Q_EMIT opening();
}

void Workbench::open(const lab::Options& options) {
    options_ = options;
    // The file belongs to this lab alone, and a reset must not stumble over it.
    options_.recordTo.clear();
    begin(Kind::Lab, tr("the lab"));
    lifecycle_.start(
        [this, live = live_, options] { live->post([this, table = live->start(options)] { finishOpening(table); }); });
}

void Workbench::attach(const client::Target& target) {
    target_ = target;
    begin(Kind::Cluster, target.seed.text());
    lifecycle_.start(
        [this, live = live_, target] { live->post([this, table = live->start(target)] { finishOpening(table); }); });
}

void Workbench::read(const QStringList& paths, int primaries) {
    paths_ = paths;
    options_.primaries = primaries;
    const QString first = model::displayBytes(QFileInfo(paths.front()).fileName().toStdString());
    begin(Kind::Files, paths.size() == 1 ? first : tr("%1 and %2 more").arg(first, QString::number(paths.size() - 1)));
    lifecycle_.start([this, live = live_, paths, primaries] {
        const auto onProgress = [&, told = 0](double share) mutable {
            if (const int percent = static_cast<int>(share * 100); std::exchange(told, percent) != percent) {
                live->post([this, percent] { Q_EMIT readSome(percent); });
            }
        };
        const auto survey = std::make_shared<Result<model::Survey>>(
            files::survey(paths, {primaries, live->closing.get_token(), onProgress}));
        live->post([this, survey] {
            if (*survey) {
                fileSurvey_ = {survey, &**survey};
                player_.take(fileSurvey_->cluster, {}, {});
            }
            finishOpening(*survey ? Result<model::CommandTable>() : survey->failure());
        });
    });
}

void Workbench::replay(model::Recording recording, const QString& path) {
    paths_ = {path};
    begin(Kind::Recording, model::displayBytes(QFileInfo(path).fileName().toStdString()));
    player_.load(std::move(recording));
    finishOpening({});
}

void Workbench::reopen() {
    if (kind_ == Kind::Lab) {
        open(lab::Options(options_));
    } else if (kind_ == Kind::Cluster) {
        attach(client::Target(target_));
    } else if (kind_ == Kind::Files) {
        read(QStringList(paths_), options_.primaries);
    }
}

void Workbench::repeat() {
    const QScopedValueRollback repeating(isRepeating_, true);
    if (hasFailed()) {
        Q_EMIT failedToOpen(failure_);
    } else if (isOpen_) {
        Q_EMIT opened();
        Q_EMIT snapshotChanged();
        Q_EMIT player_.moved();
    }
}

void Workbench::adopt(std::shared_ptr<void> belonging) {
    live_->belongings.push_back(std::move(belonging));
}

void Workbench::afterComputing(QObject* context, const std::function<void()>& then) {
    QTimer::singleShot(std::chrono::milliseconds(100), context, [this, context, then] {
        pool_.activeThreadCount() > 0 ? afterComputing(context, then) : then();
    });
}

void Workbench::cancelOpening() {
    finishOpening(model::fail(tr("You cancelled it.")));
}

void Workbench::finishOpening(const Result<model::CommandTable>& table) {
    if (!table) {
        close();
        Q_EMIT failedToOpen(failure_ = model::reason(table.failure()));
        return;
    }
    isOpen_ = true;
    commandTable_ = *table;
    Q_EMIT opened();
    Q_EMIT snapshotChanged();
}

jobs::Cluster* Workbench::cluster() const {
    return isOpen_ ? live_->cluster.get() : nullptr;
}

std::stop_source Workbench::start(std::function<void(const Task&)> work) {
    std::stop_source stop;
    if (cluster()) {
        live_->tasks.start([live = live_, stop, work = std::move(work)] {
            const std::stop_callback onClosing(live->closing.get_token(), [&stop] { stop.request_stop(); });
            work({*live->cluster, stop.get_token(), live->observer, live->conversation, live->post});
        });
    }
    return stop;
}

void Workbench::collect() {
    std::unique_lock lock(live_->inboxMutex);
    model::SnapshotPtr snapshot = std::exchange(live_->inboxSnapshot, {});
    std::vector<model::Moment> moments = std::exchange(live_->inboxMoments, {});
    lock.unlock();
    player_.take(std::move(snapshot), std::move(moments), live_->cluster->provenance());
    if (isOpen_) {
        Q_EMIT clusterChanged();
    }
}

} // namespace ui
