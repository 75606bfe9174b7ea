// Writes and reads .slotrec files. docs/formats.md gives the format.
#pragma once

#include "model/base/text.h"
#include "model/recording/recording.h"

#include <QFile>

namespace model {

inline constexpr QByteArrayView recordingSignature = "slotlab recording\n";
inline constexpr qint64 maxRecordingBytes = qint64{1} << 30;

/// Writes each moment at once, unbuffered, so that a crash leaves a file that opens.
class RecordingWriter {
public:
    /// Refuses a file that exists.
    Result<> open(const QString& path, const Provenance& provenance);
    bool isOpen() const { return file_.isOpen(); }
    /// A failure closes the file.
    Result<> write(const Moment& moment);

private:
    Result<> append(const QByteArray& bytes);

    QFile file_;
};

/// Replaces the file only once the new one is whole.
Result<> saveRecording(const Recording& recording, const QString& path);

struct OpenedRecording {
    Recording recording;
    bool isCutShort = false;
};

Result<OpenedRecording> openRecording(const QString& path);

} // namespace model
