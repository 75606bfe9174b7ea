// The window's hold on a lab. It opens and closes labs, runs work on them off the window's thread, and brings
// snapshots, events and results back. Whatever a closed lab still has on its way is dropped.
#pragma once

#include "jobs/conversation.h"
#include "lab/lab.h"
#include "ui/player.h"

#include <QThreadPool>

namespace ui {

/// What work off the window's thread may use.
struct Task {
    lab::Lab& lab;
    std::stop_token stop;
    /// Puts what is sent on record.
    const client::Observer& observer;
    /// The console's, which keeps its connections from one command to the next. Null until the lab is open.
    const std::unique_ptr<jobs::Conversation>& conversation;
    /// Runs something on the window's thread.
    const std::function<void(std::function<void()>)>& post;
};

/// The first of a batch of commands that went to one node.
struct SentBatch {
    model::Exchange first;
    std::size_t size = 0;
};

class Workbench : public QObject {
    Q_OBJECT

public:
    enum class State { Starting, Open, Failed, Replaying };

    explicit Workbench(QObject* parent = nullptr);
    /// Returns once the nodes are gone.
    ~Workbench() override;

    /// Closes the present lab first.
    void open(const lab::Options& options);
    void replay(model::Recording recording);

    State state() const { return state_; }
    const lab::Options& options() const { return options_; }
    /// Null unless the lab is open. Only for calls that do not wait.
    lab::Lab* lab() const;
    Player& player() { return player_; }
    /// Those on show, which are live unless the user has gone back in time.
    const model::SnapshotPtr& snapshot() const { return player_.snapshot(); }
    const model::History& history() const { return player_.history(); }
    const model::CommandTable& commandTable() const { return commandTable_; }

    /// Calls `work(task)` on another thread, and then `done(result)` on this one. Does nothing unless a lab is open.
    template <typename Work, typename Done>
    std::stop_source run(Work work, Done done) {
        return start([work = std::move(work), done = std::move(done)](const Task& task) {
            task.post([done, result = work(task)] { done(result); });
        });
    }

Q_SIGNALS:
    void opening();
    void opened();
    void failedToOpen(const QString& why);
    void snapshotChanged();
    /// The lab has a newer snapshot, whatever is on show.
    void labChanged();
    void sent(const ui::SentBatch& batch);
    /// Something that the user asked for could not be done.
    void complained(const QString& message);

private:
    struct Live;

    std::stop_source start(std::function<void(const Task&)> work);
    void close();
    void finishOpening(const model::Result<model::CommandTable>& table);
    void collect();

    State state_ = State::Starting;
    lab::Options options_;
    Player player_;
    model::CommandTable commandTable_;
    int generation_ = 0;
    Live* live_ = nullptr;
    /// One thread, so that a lab has given up its ports and folder before the next one starts.
    QThreadPool lifecycle_;
};

} // namespace ui
