#include "state/source/source_controller.h"

#include "files/survey.h"
#include "model/base/progress_throttle.h"

#include <QFileInfo>
#include <QStorageInfo>

namespace state {
namespace {

using model::Result;

/// The clusters of all windows that are still closing. Only the window's thread uses the list.
std::vector<std::shared_future<void>>& pendingCloses() {
    static std::vector<std::shared_future<void>> closes;
    std::erase_if(closes, [](const std::shared_future<void>& close) {
        return close.wait_for(std::chrono::seconds(0)) == std::future_status::ready;
    });
    return closes;
}

} // namespace

SourceController::SourceController(Player& player, JobRunner& jobs) : player_(player), jobs_(jobs) {}

SourceController::~SourceController() {
    close();
}

void SourceController::close() {
    closing_.request_stop();
    jobs_.setCluster(nullptr);
    if (live_) {
        // A plain pointer, so that no copy of the function can be the one that deletes it on this thread.
        pendingCloses().push_back(startInBackground([live = live_.release(), opening = liveOpening_] {
            opening.wait();
            delete live;
        }));
    }
}

void SourceController::beginOpening(Kind kind) {
    close();
    closing_ = {};
    kind_ = kind;
    isOpen_ = false;
    failure_.clear();
    progress_.reset();
    fileSurvey_.reset();
    player_.reset();
    Q_EMIT opening();
    Q_EMIT changed();
}

void SourceController::openCluster(std::function<Result<model::CommandTable>(LiveCluster&)> open) {
    const Post post = postTo(this, closing_.get_token());
    live_ = std::make_unique<LiveCluster>(
        closing_.get_token(), [this, post] { post([this] { takeUpdate(); }); },
        [this, post](const SentBatch& batch) { post([this, batch] { Q_EMIT commandsSent(batch); }); });
    liveOpening_ = startInBackground([this, post, live = live_.get(), open = std::move(open)] {
        post([this, table = open(*live)] { finishOpening(table); });
    });
}

void SourceController::openLab(lab::Options options) {
    options_ = options;
    // The recording's file belongs to this one lab. A reset would find that it exists, and fail.
    options_.recordTo.clear();
    beginOpening(Kind::Lab);
    openCluster([options = std::move(options), closes = pendingCloses()](LiveCluster& live) {
        // A lab that is still closing may hold the ports or the folder that this one needs.
        std::ranges::for_each(closes, &std::shared_future<void>::wait);
        return live.startLab(options);
    });
}

void SourceController::attach(const client::Target& target) {
    target_ = target;
    beginOpening(Kind::Cluster);
    openCluster([target = target_](LiveCluster& live) { return live.attach(target); });
}

void SourceController::readFiles(const QStringList& paths, int primaries) {
    paths_ = paths;
    options_.primaries = primaries;
    beginOpening(Kind::Files);
    startInBackground(
        [this, paths = paths_, primaries, stop = closing_.get_token(), post = postTo(this, closing_.get_token())] {
            model::ProgressThrottle throttle(progressInterval);
            const auto onProgress = [&](double share) {
                if (throttle.tryReport()) {
                    post([this, share] {
                        progress_ = share;
                        Q_EMIT changed();
                    });
                }
            };
            auto survey = files::survey(paths, {primaries, stop, onProgress});
            if (!survey) {
                post([this, failure = survey.failure()] { finishOpening(failure); });
                return;
            }
            post([this, shared = std::make_shared<const model::Survey>(std::move(*survey))] {
                fileSurvey_ = shared;
                player_.append(shared->cluster, {}, {});
                finishOpening({});
            });
        });
}

void SourceController::replay(model::Recording recording, const QString& path) {
    paths_ = {path};
    beginOpening(Kind::Recording);
    player_.load(std::move(recording));
    finishOpening({});
}

void SourceController::reopen() {
    if (kind_ == Kind::Lab) {
        openLab(options_);
    } else if (kind_ == Kind::Cluster) {
        attach(target_);
    } else if (kind_ == Kind::Files) {
        readFiles(paths_, options_.primaries);
    }
}

void SourceController::cancelOpening() {
    finishOpening(model::fail(tr("You cancelled it.")));
}

void SourceController::finishOpening(const Result<model::CommandTable>& table) {
    progress_.reset();
    if (table) {
        isOpen_ = true;
        commandTable_ = *table;
        jobs_.setCluster(live_.get());
        Q_EMIT opened();
    } else {
        close();
        failure_ = model::reason(table.failure());
        Q_EMIT failedToOpen();
    }
    Q_EMIT changed();
}

void SourceController::takeUpdate() {
    auto [snapshot, moments] = live_->takeUpdate();
    player_.append(std::move(snapshot), std::move(moments), live_->cluster().provenance());
    if (isOpen_) {
        Q_EMIT clusterUpdated();
    }
}

QString SourceController::title() const {
    if (kind_ == Kind::Lab) {
        return tr("the lab");
    }
    if (kind_ == Kind::Cluster) {
        return target_.seed.text();
    }
    const QString first = model::displayBytes(QFileInfo(paths_.front()).fileName().toStdString());
    return paths_.size() == 1 ? first : tr("%1 and %2 more").arg(first, QString::number(paths_.size() - 1));
}

lab::Options SourceController::optionsForReset() const {
    lab::Options options = options_;
    options.reset = true;
    if (lab::Lab* running = lab()) {
        options.engine = options.engine.isEmpty() ? running->supervisor().engine().name() : options.engine;
        options.nodeTimeout = running->supervisor().nodeTimeout();
    }
    return options;
}

bool SourceController::lacksRoomToSave() const {
    lab::Lab* running = lab();
    if (!running || !running->supervisor().folder().isKept()) {
        return false;
    }
    const model::SnapshotPtr snapshot = running->snapshot();
    std::uint64_t bytes = 0;
    for (const model::Node& node : snapshot->nodes) {
        bytes += node.report.memoryBytes.value_or(0);
    }
    return std::cmp_less(QStorageInfo(running->supervisor().folder().path()).bytesAvailable(), bytes);
}

} // namespace state
