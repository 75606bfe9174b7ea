#include "state/source/source_controller.h"

#include "files/saved_monitor.h"
#include "jobs/cluster/addresses.h"
#include "model/base/progress_throttle.h"
#include "model/base/saving.h"
#include "state/source/saved_connections.h"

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

/// Any of the files may be saved output of MONITOR.
model::Result<model::Survey> surveyWithTraffic(QStringList paths, const files::ReadOptions& options,
                                               model::TrafficPtr& traffic) {
    if (const QStringList savedOutput = files::takeSavedMonitors(paths); !savedOutput.isEmpty()) {
        traffic = std::make_shared<const model::Traffic>(TRY(files::readSavedMonitor(savedOutput, options)));
    }
    return paths.isEmpty() && traffic ? files::emptySurveyFor(*traffic) : files::survey(paths, options);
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
    fileTraffic_.reset();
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

void SourceController::attach(const client::Target& target, const QString& recordTo) {
    target_ = target;
    beginOpening(Kind::Cluster);
    openCluster([target = target_, recordTo](LiveCluster& live) { return live.attach(target, recordTo); });
}

void SourceController::readFiles(const QStringList& paths, int primaries, const QStringList& zones) {
    paths_ = paths;
    fileZones_ = zones;
    options_.primaries = primaries;
    beginOpening(Kind::Files);
    startInBackground([this, paths = paths_, primaries, zones = fileZones_, stop = closing_.get_token(),
                       post = postTo(this, closing_.get_token())] {
        model::ProgressThrottle throttle(progressInterval);
        const auto onProgress = [&](double share) {
            if (throttle.tryReport()) {
                post([this, share] {
                    progress_ = share;
                    Q_EMIT changed();
                });
            }
        };
        model::TrafficPtr traffic;
        auto survey = surveyWithTraffic(paths, {primaries, stop, onProgress}, traffic);
        auto zoned = survey ? jobs::withZones(*survey->cluster, zones) : survey.failure();
        if (!zoned) {
            post([this, failure = zoned.failure()] { finishOpening(failure); });
            return;
        }
        survey->cluster = std::make_shared<const model::Snapshot>(std::move(*zoned));
        post([this, traffic, shared = std::make_shared<const model::Survey>(std::move(*survey))] {
            fileSurvey_ = shared;
            fileTraffic_ = traffic;
            player_.append(shared->cluster, {}, {});
            finishOpening({});
        });
    });
}

void SourceController::readPastedText(const QString& text) {
    pasted_ = std::make_unique<QTemporaryDir>();
    const QString path = pasted_->filePath(tr("clipboard"));
    // If it cannot be written, reading it fails, and that is shown.
    std::ignore = model::savePrivately(path, text.toUtf8());
    readFiles({path});
}

Result<> SourceController::setZones(const QStringList& rules) {
    if (jobs::Attachment* attached = attachment()) {
        TRY(attached->setZones(rules));
        target_.zones = rules;
        connections::updateZones(target_);
    } else if (fileSurvey_) {
        TRY(jobs::withZones(*fileSurvey_->cluster, rules));
        readFiles(paths_, options_.primaries, rules);
    }
    return {};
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
        readFiles(paths_, options_.primaries, fileZones_);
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
        if (attachment()) {
            connections::updateNodes(target_, *attachment()->snapshot());
        }
        Q_EMIT opened();
    } else {
        close();
        failure_ = model::reason(table.failure());
        if (isPasted()) {
            failure_.remove(pasted_->path() + u'/');
        }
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
