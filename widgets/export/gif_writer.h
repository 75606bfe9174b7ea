// Collects frames into an animated GIF that loops.
#pragma once

#include "model/base/text.h"

#include <QImage>

struct GifFileType;

namespace widgets {

class GifWriter {
public:
    explicit GifWriter(QSize size);
    ~GifWriter();
    Q_DISABLE_COPY_MOVE(GifWriter)

    /// A frame that equals the one before only lengthens that. GIF counts time in hundredths of a second.
    void add(const QImage& frame, std::chrono::milliseconds duration);
    /// Call it once, after the last frame.
    model::Result<QByteArray> finish();

private:
    void writePending();

    QByteArray bytes_;
    GifFileType* file_;
    bool isIntact_;
    QImage pending_;
    /// The part of the pending frame that differs from the one before.
    QRect changed_;
    std::chrono::milliseconds duration_{};
};

} // namespace widgets
