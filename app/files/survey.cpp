#include "files/survey.h"

#include "files/file_kind.h"
#include "files/history/history_file.h"
#include "files/key_list.h"
#include "files/rdb/scan.h"
#include "files/shown_names.h"
#include "files/tally_feeder.h"
#include "files/topology_text.h"
#include "model/recording/recording_file.h"
#include "model/scenario/scenario_file.h"
#include "model/survey/survey_file.h"
#include "model/survey/tally.h"
#include "model/topology/member_list.h"

#include <QFileInfo>

#include <boost/unordered/unordered_flat_set.hpp>

namespace files {
namespace {

using model::fail;
using model::InputFile;
using model::Note;
using model::Result;
using model::Survey;

/// Keys scatter evenly over the slots. So where over 100 slots have keys, a run of empty slots that is over 40 times
/// the mean gap means that a shard's file was left out.
bool lacksAShard(const model::PerSlot& keys) {
    std::size_t used = 0;
    std::size_t next = 0;
    std::size_t longestGap = 0;
    keys.forEach([&](std::size_t slot, std::uint64_t) {
        ++used;
        longestGap = std::max(longestGap, slot - std::exchange(next, slot + 1));
    });
    return used > 100 && std::max(longestGap, wire::slotCount - next) * used > 40 * wire::slotCount;
}

Result<Survey> surveyRecording(InputFile& file) {
    const model::OpenedRecording opened = TRY(model::readRecording(file, model::RecordingPart::End));
    const model::Recording& recording = opened.recording;
    model::Playhead end;
    end.seek(recording, recording.end());
    const bool hasBytes = model::totalLoad(*end.snapshot(), model::Metric::Bytes).has_value();
    Survey survey{QFileInfo(file.name()).fileName(),
                  recording.provenance.beganAt.addMSecs(
                      std::chrono::floor<std::chrono::milliseconds>(recording.end() - recording.origin()).count()),
                  Survey::Depth::Counts, hasBytes ? Survey::Sizes::Measured : Survey::Sizes::Unknown, end.snapshot()};
    survey.caveats << Note(opened.isCutShort ? Note::Kind::EndOfTruncatedRecording : Note::Kind::EndOfRecording);
    return survey;
}

wire::Failure cannotBeCombined(const InputFile& file) {
    return fail(Tr::tr("%1: a snapshot or a recording is a whole cluster, and cannot be added to other files.")
                    .arg(file.name()));
}

Result<Survey> surveyWholeCluster(InputFile& file) {
    Survey survey = TRY(isSnapshot(file) ? model::readSurvey(file) : surveyRecording(file));
    const wire::Failure ifMore = cannotBeCombined(file);
    if (TRY(file.nextMember())) {
        return ifMore;
    }
    return survey;
}

/// Combines RDB files, key lists and a topology into one survey.
class SurveyBuilder {
public:
    /// `totalBytes` is 0 if it is unknown, as for a pipe.
    SurveyBuilder(const ReadOptions& options, double totalBytes) : options_(options), totalBytes_(totalBytes) {}

    /// Adds each file of an archive.
    Result<> add(InputFile& file) {
        takenAt_ = std::max(takenAt_, file.modifiedAt());
        for (bool hasMember = true; hasMember;) {
            TRY(addMember(file));
            hasMember = TRY(file.nextMember());
        }
        doneBytes_ += static_cast<double>(file.storedBytesRead());
        return {};
    }

    Result<Survey> finish(const QString& source) {
        std::optional<model::Snapshot> topology = TRY(topologies_.finish());
        Survey survey{source, savedAt_.value_or(takenAt_)};
        survey.engine = engine_;
        survey.isTopologyAssumed = !topology;
        model::Snapshot cluster =
            topology ? std::move(*topology) : model::evenCluster(static_cast<std::size_t>(options_.primaries));
        if (!hasKeys_) {
            survey.cluster = std::make_shared<const model::Snapshot>(std::move(cluster));
            return survey;
        }
        const bool hasBytes = !hasUnsizedFile_;
        survey.depth = Survey::Depth::Full;
        if (hasBytes) {
            survey.sizes = shards_.empty() ? Survey::Sizes::Measured : Survey::Sizes::Modelled;
        }
        survey.cluster = std::make_shared<const model::Snapshot>(
            model::withFigures(std::move(cluster), tally_.keys(), hasBytes ? &tally_.bytes() : nullptr));
        tally_.finish(survey);
        if (!hasBytes) {
            survey.biggest.clear();
        }
        addCaveats(survey);
        return survey;
    }

private:
    bool reportProgress(const InputFile& file) const {
        if (totalBytes_ > 0) {
            options_.onProgress(
                std::min(1.0, (doneBytes_ + static_cast<double>(file.storedBytesRead())) / totalBytes_));
        }
        return !options_.stop.stop_requested();
    }

    Result<> addMember(InputFile& file) {
        const QByteArray opening = file.peek(InputFile::openingBytes);
        TRY(file.outcome());
        if (model::startsScenario(opening)) {
            return fail(Tr::tr("%1: a scenario has no keys to survey. Give it to slotlab forecast.").arg(file.name()));
        }
        if (isWholeCluster(file)) {
            return cannotBeCombined(file);
        }
        if (rdb::looksLikeRdb(opening) || rdb::looksLikeAof(opening)) {
            return addRdb(file);
        }
        LineReader lines(file);
        if (looksLikeTopology(lines.firstLines())) {
            return topologies_.read(lines, file.name());
        }
        if (looksLikeHistory(lines.firstLines())) {
            return fail(
                Tr::tr("%1: a history of times and figures, and not a list of keys. Give it to slotlab forecast "
                       "--history. If they are keys, add the header key,bytes.")
                    .arg(file.name()));
        }
        if (looksLikeOtherFormat(lines.firstLines())) {
            return fail(Tr::tr("%1: this is not a topology, a list of keys, an RDB file or a slotlab file. If it is a "
                               "spreadsheet, save it as CSV. If it is an archive, unpack it first.")
                            .arg(file.name()));
        }
        return addKeyList(lines, file);
    }

    Result<> addRdb(InputFile& file) {
        const QString path = file.name();
        TallyFeeder feeder(tally_);
        std::string firstKey;
        const auto addKey = [&](const rdb::Key& key) {
            feeder.add(key);
            if (firstKey.empty()) {
                firstKey = key.name;
            }
        };
        const rdb::Summary summary = TRY(rdb::scan(file, addKey, [&](std::uint64_t) { return reportProgress(file); }));
        // Two files of one shard share a replication id. A server that has never had a replica saves none, so then the
        // file's size and first key identify it.
        const std::string fingerprint =
            firstKey.empty() ? path.toStdString() : std::to_string(file.position()) + firstKey;
        const auto [other, isNew] =
            shards_.try_emplace(summary.replicationId.empty() ? fingerprint : summary.replicationId, path);
        if (!isNew) {
            return fail(
                Tr::tr("%1 and %2 are of one shard, so their keys would count twice. Give one file for each shard.")
                    .arg(other->second, path));
        }
        engine_ = summary.engine;
        savedAt_ = std::max(savedAt_, summary.savedAt);
        hasKeys_ = true;
        return {};
    }

    Result<> addKeyList(LineReader& lines, const InputFile& file) {
        constexpr std::uint64_t keysPerReport = 20'000;
        std::uint64_t listed = 0;
        bool hasSizes = false;
        const QString suffix = file.suffix();
        const auto addKey = [&](const model::KeyRecord& key) {
            const std::size_t hash = std::hash<std::string_view>()(key.name) + key.database;
            if (seen_[hash % seen_.size()].insert(hash).second) {
                tally_.add(key);
            } else {
                ++repeats_;
            }
            hasSizes |= key.bytes.has_value();
            return ++listed % keysPerReport != 0 || reportProgress(file);
        };
        TRY(readKeyList(lines, suffix == u"csv" || suffix == u"tsv", addKey));
        if (listed == 0) {
            return fail(Tr::tr("%1: there is no key in it.").arg(file.name()));
        }
        hasKeys_ = true;
        hasUnsizedFile_ |= !hasSizes;
        return {};
    }

    void addCaveats(Survey& survey) const {
        if (repeats_ > 0) {
            survey.caveats << Note(Note::Kind::RepeatedKeys, Note(Note::Unit::Count, repeats_));
        }
        if (hasUnsizedFile_ && tally_.bytes().total() > 0) {
            survey.caveats << Note(Note::Kind::UnsizedKeys);
        } else if (!hasUnsizedFile_ && tally_.unsizedKeys() > 0) {
            survey.caveats << Note(Note::Kind::SizesLeftOut, Note(Note::Unit::Keys, tally_.unsizedKeys()));
        }
        if (const auto unownedKeys =
                tally_.keys().total() - model::figuresOf(*survey.cluster, model::Metric::Keys).total();
            unownedKeys > 0) {
            survey.caveats << Note(Note::Kind::UnownedKeys, Note(Note::Unit::Keys, unownedKeys));
        }
        survey.isPartial = lacksAShard(tally_.keys());
        if (survey.isPartial) {
            survey.caveats << Note(Note::Kind::ShardMissing);
        }
    }

    const ReadOptions& options_;
    double totalBytes_;
    double doneBytes_ = 0;
    TopologyReader topologies_;
    model::Tally tally_;
    bool hasKeys_ = false;
    bool hasUnsizedFile_ = false;
    QString engine_;
    QDateTime takenAt_;
    std::optional<QDateTime> savedAt_;
    std::map<std::string, QString> shards_;
    /// SCAN can list a key twice. These are hashes, in many small sets so that growing one takes little room.
    std::vector<boost::unordered_flat_set<std::size_t>> seen_{101};
    std::uint64_t repeats_ = 0;
};

Result<Survey> readFiles(const QStringList& paths, const ReadOptions& options) {
    double totalBytes = 0;
    for (const QString& path : paths) {
        if (QFileInfo(path).isDir()) {
            return fail(u"%1: %2"_s.arg(path, Tr::tr("this is a folder. Give the files in it instead.")));
        }
        totalBytes += static_cast<double>(QFileInfo(path).size());
    }
    SurveyBuilder builder(options, std::ranges::any_of(paths, model::isStream) ? 0 : totalBytes);
    for (const QString& path : paths) {
        InputFile file = TRY(InputFile::open(path, options.stop, InputFile::Members::Several));
        if (paths.size() == 1 && isWholeCluster(file)) {
            return surveyWholeCluster(file);
        }
        TRY(builder.add(file));
    }
    return builder.finish(shownNamesOf(paths).join(u", "));
}

} // namespace

bool isRecording(const QString& path) {
    return InputFile::openingOf(path).startsWith(model::recordingSignature);
}

Result<Survey> survey(const QStringList& paths, const ReadOptions& options) {
    auto read = readFiles(paths, options);
    if (options.stop.stop_requested()) {
        return fail(Tr::tr("Stopped before the end."));
    }
    return read;
}

} // namespace files
