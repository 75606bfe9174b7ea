// The window's hold on its source: a lab, a cluster that it attaches to, files or a recording. It opens and closes
// them, runs work off the window's thread, and brings snapshots, events and results back. Whatever a closed source
// still has on its way is dropped.
#pragma once

#include "jobs/cluster/attachment.h"
#include "jobs/cluster/conversation.h"
#include "lab/lab.h"
#include "model/survey/survey.h"
#include "ui/player.h"
#include "widgets/slots/scene.h"

#include <QThreadPool>

namespace ui {

/// What work off the window's thread may use.
struct Task {
    jobs::Cluster& cluster;
    std::stop_token stop;
    /// Puts what is sent on record.
    const client::Observer& observer;
    /// The console's, which keeps its connections from one command to the next. Null until the lab is open.
    const std::unique_ptr<jobs::Conversation>& conversation;
    /// Runs something on the window's thread.
    const std::function<void(std::function<void()>)>& post;

    /// Throws for a cluster that we did not start.
    lab::Lab& lab() const { return dynamic_cast<lab::Lab&>(cluster); }
};

/// The first of a batch of commands that went to one node.
struct SentBatch {
    model::Exchange first;
    std::size_t size = 0;
};

struct Backlog {
    bool isBusy = false;
    std::function<void()> next;

    void proceed() {
        if (!isBusy && next) {
            std::exchange(next, {})();
        }
    }
};

class Workbench : public QObject {
    Q_OBJECT

public:
    enum class Kind { Lab, Cluster, Files, Recording };

    explicit Workbench(QObject* parent = nullptr);
    /// Returns once the nodes are gone.
    ~Workbench() override;

    /// Each of these closes the present source first.
    void open(const lab::Options& options);
    void attach(const client::Target& target);
    void read(const QStringList& paths, int primaries = 3);
    void replay(model::Recording recording, const QString& path = {});
    void reopen();
    void cancelOpening();
    /// Tells widgets that were made after the source opened what the others were told.
    void repeat();
    bool isRepeating() const { return isRepeating_; }
    /// The engine and the first port for the next lab that takes them from the last.
    void prefer(const lab::Options& options) { options_ = options; }
    /// Keeps something that uses the cluster until the work on it is over, and no longer than the cluster.
    void adopt(std::shared_ptr<void> belonging);

    Kind kind() const { return kind_; }
    bool isOpen() const { return isOpen_; }
    bool hasFailed() const { return !failure_.isEmpty(); }
    bool isProduction() const { return kind_ == Kind::Cluster || kind_ == Kind::Files; }
    /// The address, or the names of the files.
    const QString& title() const { return title_; }
    const QStringList& paths() const { return paths_; }
    const client::Target& target() const { return target_; }
    const lab::Options& options() const { return options_; }
    /// Null unless the source is open and of that kind. Only for calls that do not wait.
    jobs::Cluster* cluster() const;
    lab::Lab* lab() const { return dynamic_cast<lab::Lab*>(cluster()); }
    jobs::Attachment* attachment() const { return dynamic_cast<jobs::Attachment*>(cluster()); }
    const model::SurveyPtr& fileSurvey() const { return fileSurvey_; }

    /// One slot is lit on every page.
    void select(const widgets::Lit& lit) { Q_EMIT selected(lit); }
    Player& player() { return player_; }
    /// Those on show, which are live unless the user has gone back in time.
    const model::SnapshotPtr& snapshot() const { return player_.snapshot(); }
    const model::History& history() const { return player_.history(); }
    const model::CommandTable& commandTable() const { return commandTable_; }

    /// Calls `work(task)` on another thread, and then `done(result)` on this one. Does nothing unless a cluster is
    /// open.
    template <typename Work, typename Done>
    std::stop_source run(Work work, Done done) {
        return start([work = std::move(work), done = std::move(done)](const Task& task) {
            task.post([done, result = work(task)] { done(result); });
        });
    }

    /// The same for work that needs no cluster, such as arithmetic and files. It is finished whatever becomes of the
    /// source.
    template <typename Work, typename Done>
    void compute(Work work, Done done) {
        pool_.start([this, work = std::move(work), done = std::move(done)] {
            QMetaObject::invokeMethod(this, [done, result = work()] { done(result); });
        });
    }

    /// The same, for a slider's many values: while one is worked on, each newer one replaces the one that waits.
    template <typename Work, typename Done>
    void computeNewest(Backlog& backlog, const Work& work, const Done& done) {
        backlog.next = [this, &backlog, work, done] {
            backlog.isBusy = true;
            compute(work, [&backlog, done](const auto& result) {
                backlog.isBusy = false;
                done(result);
                backlog.proceed();
            });
        };
        backlog.proceed();
    }
    /// Calls `then` once all that is being computed now has been delivered.
    void afterComputing(QObject* context, const std::function<void()>& then);

Q_SIGNALS:
    void opening();
    void readSome(int percent);
    void opened();
    void selected(const widgets::Lit& lit);
    void failedToOpen(const QString& why);
    void snapshotChanged();
    /// The cluster has a newer snapshot, whatever is on show.
    void clusterChanged();
    void sent(const ui::SentBatch& batch);
    /// Something that the user asked for could not be done.
    void complained(const QString& message);

private:
    struct Live;

    std::stop_source start(std::function<void(const Task&)> work);
    void begin(Kind kind, const QString& title);
    void close();
    void finishOpening(const model::Result<model::CommandTable>& table);
    void collect();

    Kind kind_ = Kind::Lab;
    bool isOpen_ = false;
    bool isRepeating_ = false;
    QString failure_;
    QString title_;
    client::Target target_;
    QStringList paths_;
    model::SurveyPtr fileSurvey_;
    lab::Options options_;
    Player player_;
    model::CommandTable commandTable_;
    int generation_ = 0;
    Live* live_ = nullptr;
    /// One thread, so that a lab has given up its ports and folder before the next one starts.
    QThreadPool lifecycle_;
    QThreadPool pool_;
};

} // namespace ui
