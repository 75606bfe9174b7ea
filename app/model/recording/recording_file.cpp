#include "model/recording/recording_file.h"

#include "model/base/records.h"
#include "model/base/saving.h"
#include "model/recording/cbor.h"

#include <QCborMap>

namespace model {
namespace {

using namespace cbor;

/// Version 1 has strings where version 2 has notes. Note::fromCbor reads both.
constexpr int recordingVersion = 2;

QByteArray headerOf(const Provenance& provenance) {
    return recordingSignature.toByteArray() +
           recordOf(QCborMap{{u"version"_s, recordingVersion},
                             {u"engine"_s, provenance.engine},
                             {u"tapped"_s, provenance.isTapped},
                             {u"began_unix_ms"_s, provenance.beganAt.toMSecsSinceEpoch()}});
}

/// For a file that starts so long after the recording did.
Provenance startingLater(Provenance provenance, Clock::duration delay) {
    provenance.beganAt = provenance.beganAt.addMSecs(std::chrono::floor<std::chrono::milliseconds>(delay).count());
    return provenance;
}

QCborValue fromKeys(const SlotStep::Keys& keys) {
    return QCborArray{from(keys.count), fromList(keys.names, fromBytes)};
}

SlotStep::Keys toKeys(const QCborValue& value) {
    return {toNumber(value[0]), toList(value[1], toBytes)};
}

QCborValue fromEvent(const Event& event) {
    QCborArray slots;
    for (const Slot slot : event.slots) {
        slots << from(slot.index());
    }
    const Frame* frame = event.frame.get();
    return QCborArray{static_cast<int>(event.kind),
                      from(event.at),
                      from(event.node),
                      from(event.peer),
                      slots,
                      event.detail.toCbor(),
                      frame ? QCborArray{static_cast<int>(frame->type), from(frame->currentEpoch.value),
                                         qint64{frame->sizeBytes}, frame->dropped, from(frame->delay), frame->packed}
                            : QCborValue(nullptr),
                      event.culprit
                          ? QCborArray{event.culprit->kind == Culprit::Kind::Tag, fromBytes(event.culprit->name)}
                          : QCborValue(nullptr),
                      event.step ? QCborArray{fromKeys(event.step->onSource), fromKeys(event.step->onTarget),
                                              static_cast<int>(event.step->redirect)}
                                 : QCborValue(nullptr)};
}

std::optional<Event> toEvent(const QCborValue& value) {
    using enum Event::Kind;
    if (toNumber(value[0]) > static_cast<std::uint64_t>(Event::lastKind)) {
        return std::nullopt;
    }
    Event event{static_cast<Event::Kind>(toNumber(value[0])),
                toTime(value[1]),
                toMember(value[2]),
                toMember(value[3]),
                {},
                Note::fromCbor(value[5])};
    for (const QCborValue slot : value[4].toArray()) {
        event.slots.emplace_back(toNumber(slot) % wire::slotCount);
    }
    if (const QCborValue frame = value[6]; event.kind == Message) {
        event.frame = std::make_shared<const Frame>(Frame{static_cast<wire::BusType>(toNumber(frame[0])),
                                                          {toNumber(frame[1])},
                                                          static_cast<std::uint32_t>(toNumber(frame[2])),
                                                          frame[3].toBool(),
                                                          toDuration<std::chrono::milliseconds>(frame[4]),
                                                          frame[5].toByteArray()});
    }
    if (const QCborValue culprit = value[7]; culprit.isArray()) {
        event.culprit = {culprit[0].toBool() ? Culprit::Kind::Tag : Culprit::Kind::Key, toBytes(culprit[1])};
    }
    if (const QCborValue step = value[8]; step.isArray()) {
        event.step = std::make_shared<const SlotStep>(
            SlotStep{toKeys(step[0]), toKeys(step[1]), toEnum(step[2], SlotStep::Redirect::Moved)});
    }
    // The views take the first slot of these kinds without checking.
    if (event.slots.empty() && (event.kind == Redirected || event.kind == CulpritNamed || event.step)) {
        return std::nullopt;
    }
    return event;
}

QCborValue fromSample(const Sample& sample) {
    QCborArray nodes;
    for (const auto& [id, figures] : sample.nodes) {
        nodes << QCborArray{from(id), from(figures.keys), from(figures.memoryBytes), from(figures.requestsPerSecond)};
    }
    QCborArray bands;
    for (const Sample::Band& band : sample.bands) {
        bands << band.owner << static_cast<qint64>(band.keys) << static_cast<qint64>(band.traffic);
    }
    return QCborArray{from(sample.at), nodes,
                      QCborArray{from(sample.imbalance[0]), from(sample.imbalance[1]), from(sample.imbalance[2])},
                      bands};
}

Sample toSample(const QCborValue& value) {
    Sample sample;
    sample.at = toTime(value[0]);
    for (const QCborValue node : value[1].toArray()) {
        sample.nodes[toId(node[0])] = {toOptional(node[1], toNumber), toOptional(node[2], toNumber),
                                       toOptional(node[3], toNumber)};
    }
    for (std::size_t metric = 0; metric < storedMetrics.size(); ++metric) {
        const double imbalance = value[2][static_cast<qint64>(metric)].toDouble(-1);
        sample.imbalance.at(metric) =
            imbalance >= 0 && imbalance <= wire::slotCount ? std::optional(imbalance) : std::nullopt;
    }
    // Version 1 has no bands, and they stay unknown.
    const QCborArray bands = value[3].toArray();
    for (qsizetype index = 0; Sample::Band& band : sample.bands) {
        const auto next = [&] { return bands.at(index++).toInteger(-1); };
        band = {static_cast<int>(std::clamp<qint64>(next(), -1, wire::slotCount)), static_cast<float>(next()),
                static_cast<float>(next())};
    }
    return sample;
}

QByteArray recordOfMoment(const Moment& moment) {
    QCborArray events;
    for (const Event& event : moment.events) {
        events << fromEvent(event);
    }
    return recordOf(QCborArray{from(moment.at), moment.isKeyframe, moment.change, events,
                               moment.sample ? fromSample(*moment.sample) : QCborValue(nullptr),
                               moment.clients ? toCbor(*moment.clients) : QCborValue(nullptr)});
}

std::optional<Moment> toMoment(const QCborValue& value) {
    Moment moment{toTime(value[0]), value[2].toByteArray(), value[1].toBool()};
    for (const QCborValue each : value[3].toArray()) {
        const auto event = toEvent(each);
        if (!event) {
            return std::nullopt;
        }
        moment.events.push_back(*event);
    }
    moment.sample = value[4].isArray() ? std::make_shared<const Sample>(toSample(value[4])) : nullptr;
    moment.clients = value[5].isArray() ? std::make_shared<const ClientSample>(toClientSample(value[5])) : nullptr;
    return moment;
}

Result<Provenance> readHeader(InputFile& file) {
    if (file.read(recordingSignature.size()) != recordingSignature) {
        TRY(file.outcome());
        return fail(Tr::tr("%1: not a slotlab recording.").arg(file.name()));
    }
    QCborValue header;
    if (readRecord(file, header, maxRecordingBytes) != Reading::Whole) {
        TRY(file.outcome());
        return damaged(file, recordingSignature.size());
    }
    if (const qint64 version = toSigned(header[u"version"_s]); version > recordingVersion) {
        return fail(Tr::tr("%1: a recording of version %2, from a newer slotlab. Upgrade to open it.")
                        .arg(file.name())
                        .arg(version));
    }
    return Provenance{header[u"engine"_s].toString(), header[u"tapped"_s].toBool(),
                      QDateTime::fromMSecsSinceEpoch(toSigned(header[u"began_unix_ms"_s]))};
}

} // namespace

QString previousPathOf(const QString& path) {
    const QString suffix = QFileInfo(path).suffix();
    return suffix.isEmpty() ? path + u".previous"_s : path.chopped(suffix.size()) + u"previous."_s + suffix;
}

Result<> RecordingWriter::open(const QString& path, const Provenance& provenance, std::optional<qint64> maxKeptBytes) {
    if (maxKeptBytes && QFile::exists(previousPathOf(path))) {
        return fail(Tr::tr("%1: exists already. Record to a new file.").arg(previousPathOf(path)));
    }
    file_.setFileName(path);
    provenance_ = provenance;
    maxKeptBytes_ = maxKeptBytes;
    return create(provenance);
}

Result<> RecordingWriter::create(const Provenance& provenance) {
    const QString path = file_.fileName();
    if (!file_.open(QIODevice::NewOnly | QIODevice::Unbuffered, QFile::ReadOwner | QFile::WriteOwner)) {
        return fail(file_.exists() ? Tr::tr("%1: exists already. Record to a new file.").arg(path)
                                   : Tr::tr("%1: cannot be written: %2").arg(path, file_.errorString()));
    }
    return append(headerOf(provenance));
}

Result<> RecordingWriter::beginNextFile(Time at) {
    const QString path = file_.fileName();
    file_.close();
    QFile::remove(previousPathOf(path));
    if (!file_.rename(previousPathOf(path))) {
        return fail(Note(Note::Kind::RecordingStopped, path, file_.errorString()));
    }
    file_.setFileName(path);
    return create(startingLater(provenance_, at - *firstMomentAt_));
}

Result<> RecordingWriter::write(const Moment& moment) {
    firstMomentAt_ = firstMomentAt_.value_or(moment.at);
    // A file must begin with a keyframe.
    if (maxKeptBytes_ && moment.isKeyframe && file_.pos() >= *maxKeptBytes_ / 2) {
        TRY(beginNextFile(moment.at));
    }
    return append(recordOfMoment(moment));
}

Result<> RecordingWriter::append(const QByteArray& bytes) {
    const bool fits = file_.pos() + bytes.size() <= maxRecordingBytes;
    if (fits && file_.write(bytes) == bytes.size()) {
        return {};
    }
    const Note cause = fits ? Note::verbatim(file_.errorString()) : Note(Note::Kind::RecordingTooLarge);
    file_.close();
    return fail(Note(Note::Kind::RecordingStopped, file_.fileName(), cause));
}

Result<> saveRecording(const Recording& recording, const QString& path) {
    const Provenance provenance = startingLater(recording.provenance, recording.begin() - recording.origin());
    return savePrivately(path, [&](QIODevice& file) {
        file.write(headerOf(provenance));
        for (const Moment& moment : recording.moments()) {
            file.write(recordOfMoment(moment));
        }
    });
}

Result<OpenedRecording> openRecording(const QString& path) {
    InputFile file = TRY(InputFile::open(path));
    return readRecording(file);
}

Result<OpenedRecording> readRecording(InputFile& file, RecordingPart part) {
    OpenedRecording opened;
    Recording& recording = opened.recording;
    recording.provenance = TRY(readHeader(file));
    while (!file.atEnd() && !opened.isCutShort) {
        const std::uint64_t position = file.position();
        QCborValue value;
        const Reading reading = readRecord(file, value, maxRecordingBytes);
        if (reading == Reading::TooLarge) {
            return fail(Tr::tr("%1: larger than the 1 GiB that a recording may have.").arg(file.name()));
        }
        opened.isCutShort = reading == Reading::Cut || (reading == Reading::Zeroed && endsInZeros(file));
        auto moment = reading == Reading::Whole ? toMoment(value) : std::nullopt;
        if (moment && (recording.isEmpty() ? moment->isKeyframe : moment->at > recording.end())) {
            recording.add(std::move(*moment));
        } else if (!opened.isCutShort) {
            return damaged(file, position);
        }
        if (part == RecordingPart::End) {
            recording.forgetOldest();
        }
    }
    TRY(file.outcome());
    if (recording.isEmpty()) {
        return fail(Tr::tr("%1: the recording ends before anything was recorded.").arg(file.name()));
    }
    return opened;
}

} // namespace model
