// Writes and reads .slotrec files. docs/formats.md gives the format.
#pragma once

#include "model/base/input_file.h"
#include "model/base/text.h"
#include "model/recording/recording.h"

#include <QFile>

namespace model {

inline constexpr QByteArrayView recordingSignature = "slotlab recording\n";
inline constexpr qint64 maxRecordingBytes = qint64{1} << 30;

/// "night.previous.slotrec" for "night.slotrec".
QString previousPathOf(const QString& path);

/// Writes each moment at once, unbuffered, so that a crash leaves a file that opens.
class RecordingWriter {
public:
    /// Refuses a file that exists.
    /// With `maxKeptBytes`, a file that reaches half of that replaces the one at `previousPathOf`, and a new one is
    /// begun. Without, the recording stops at `maxRecordingBytes`.
    Result<> open(const QString& path, const Provenance& provenance, std::optional<qint64> maxKeptBytes = {});
    bool isOpen() const { return file_.isOpen(); }
    /// A failure closes the file.
    Result<> write(const Moment& moment);

private:
    Result<> append(const QByteArray& bytes);

    Result<> create(const Provenance& provenance);
    Result<> beginNextFile(Time at);

    QFile file_;
    Provenance provenance_;
    std::optional<qint64> maxKeptBytes_;
    std::optional<Time> firstMomentAt_;
};

/// Replaces the file only once the new one is whole.
Result<> saveRecording(const Recording& recording, const QString& path);

struct OpenedRecording {
    Recording recording;
    bool isCutShort = false;
};

Result<OpenedRecording> openRecording(const QString& path);
/// With `End`, it keeps no more than the timeline of a running cluster does, however long the file is.
enum class RecordingPart { Whole, End };
Result<OpenedRecording> readRecording(InputFile& file, RecordingPart part = RecordingPart::Whole);

} // namespace model
