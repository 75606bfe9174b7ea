#include "ui/workbench.h"

namespace ui {

using model::Result;

/// One lab, and all that must end with it.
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
              if (!commands.empty()) {
                  post([owner, batch = SentBatch{{to, commands[0], replies[0]}, commands.size()}] {
                      Q_EMIT owner->sent(batch);
                  });
              }
          }),
          lab([this, owner](const model::SnapshotPtr& snapshot, const model::Moment& moment) {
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
            lab.fleet().shutDown();
            tasks.waitForDone();
        }
    }

    Q_DISABLE_COPY_MOVE(Live)

    Result<model::CommandTable> start(const lab::Options& options) {
        isKept = !options.folder.isEmpty();
        auto started = lab.start(options, closing.get_token(), observer);
        // A kept lab may have been left broken, and must open all the same.
        if (started && !lab.wasReopened()) {
            started = lab.awaitReady(closing.get_token());
        }
        if (!started) {
            lab.fleet().shutDown();
            return started.failure();
        }
        const model::SnapshotPtr snapshot = lab.snapshot();
        const auto dead = std::ranges::find(snapshot->nodes, model::Process::Died, &model::Node::process);
        auto table = jobs::fetchCommandTable(*lab.session(), *snapshot);
        if (!table) {
            return dead == snapshot->nodes.end()
                       ? table.failure()
                       : model::fail(Tr::tr("%1 could not start. %2").arg(dead->name, dead->causeOfDeath));
        }
        conversation = std::make_unique<jobs::Conversation>(lab.session(), lab.watch(), *table);
        return table;
    }

    const std::function<void(std::function<void()>)> post;
    const client::Observer observer;
    std::mutex inboxMutex;
    model::SnapshotPtr inboxSnapshot;
    std::vector<model::Moment> inboxMoments;
    std::stop_source closing;
    bool isKept = false;
    lab::Lab lab;
    std::unique_ptr<jobs::Conversation> conversation;
    QThreadPool tasks;
};

Workbench::Workbench(QObject* parent) : QObject(parent) {
    connect(&player_, &Player::stateChanged, this, &Workbench::snapshotChanged);
    lifecycle_.setMaxThreadCount(1);
}

Workbench::~Workbench() {
    close();
    lifecycle_.waitForDone();
}

void Workbench::close() {
    ++generation_;
    if (Live* live = std::exchange(live_, nullptr)) {
        live->closing.request_stop();
        lifecycle_.start([live] { delete live; });
    }
}

void Workbench::open(const lab::Options& options) {
    close();
    options_ = options;
    state_ = State::Starting;
    // The file belongs to this lab alone, and a reset must not stumble over it.
    options_.recordTo.clear();
    player_.reset();
    live_ = new Live(this, generation_);
    lifecycle_.start(
        [this, live = live_, options] { live->post([this, table = live->start(options)] { finishOpening(table); }); });
    Q_EMIT opening();
}

void Workbench::replay(model::Recording recording) {
    close();
    state_ = State::Replaying;
    Q_EMIT opening();
    player_.load(std::move(recording));
    Q_EMIT opened();
}

void Workbench::finishOpening(const Result<model::CommandTable>& table) {
    if (!table) {
        state_ = State::Failed;
        close();
        Q_EMIT failedToOpen(model::reason(table.failure()));
        return;
    }
    state_ = State::Open;
    commandTable_ = *table;
    Q_EMIT opened();
    Q_EMIT snapshotChanged();
}

lab::Lab* Workbench::lab() const {
    return state_ == State::Open ? &live_->lab : nullptr;
}

std::stop_source Workbench::start(std::function<void(const Task&)> work) {
    std::stop_source stop;
    if (state_ == State::Open) {
        live_->tasks.start([live = live_, stop, work = std::move(work)] {
            const std::stop_callback onClosing(live->closing.get_token(), [&stop] { stop.request_stop(); });
            work({live->lab, stop.get_token(), live->observer, live->conversation, live->post});
        });
    }
    return stop;
}

void Workbench::collect() {
    std::unique_lock lock(live_->inboxMutex);
    model::SnapshotPtr snapshot = std::exchange(live_->inboxSnapshot, {});
    std::vector<model::Moment> moments = std::exchange(live_->inboxMoments, {});
    lock.unlock();
    player_.take(std::move(snapshot), std::move(moments), live_->lab.provenance());
    if (state_ == State::Open) {
        Q_EMIT labChanged();
    }
}

} // namespace ui
