#include "widgets/export/gif_writer.h"

#include <gif_lib.h>

#include <span>

namespace widgets {
namespace {

int appendTo(GifFileType* file, const GifByteType* bytes, int size) {
    static_cast<QByteArray*>(file->UserData)->append(QByteArrayView(bytes, size));
    return size;
}

std::span<const QRgb> rowOf(const QImage& image, int y) {
    return {reinterpret_cast<const QRgb*>(image.constScanLine(y)), static_cast<std::size_t>(image.width())};
}

QRect differenceOf(const QImage& before, const QImage& after) {
    QRect changed;
    for (int y = 0; y < after.height(); ++y) {
        const auto row = rowOf(after, y);
        const auto former = rowOf(before, y);
        if (const auto left = std::ranges::mismatch(row, former).in1; left != row.end()) {
            const auto right = std::mismatch(row.rbegin(), row.rend(), former.rbegin()).first.base();
            changed |= QRect(static_cast<int>(left - row.begin()), y, static_cast<int>(right - left), 1);
        }
    }
    return changed;
}

/// Netscape's extension, with a count of zero.
bool putEndlessLoop(GifFileType* file) {
    return EGifPutExtensionLeader(file, APPLICATION_EXT_FUNC_CODE) && EGifPutExtensionBlock(file, 11, "NETSCAPE2.0") &&
           EGifPutExtensionBlock(file, 3, "\1\0\0") && EGifPutExtensionTrailer(file);
}

} // namespace

GifWriter::GifWriter(QSize size) : file_(EGifOpen(&bytes_, appendTo, nullptr)), isIntact_(file_ != nullptr) {
    if (isIntact_) {
        EGifSetGifVersion(file_, true);
        isIntact_ = EGifPutScreenDesc(file_, size.width(), size.height(), 8, 0, nullptr) && putEndlessLoop(file_);
    }
}

GifWriter::~GifWriter() {
    EGifCloseFile(file_, nullptr);
}

void GifWriter::add(const QImage& frame, std::chrono::milliseconds duration) {
    const QImage image = frame.convertToFormat(QImage::Format_RGB32);
    if (const QRect changed = pending_.isNull() ? image.rect() : differenceOf(pending_, image); !changed.isEmpty()) {
        writePending();
        pending_ = image;
        changed_ = changed;
    }
    duration_ += duration;
}

void GifWriter::writePending() {
    if (pending_.isNull() || !isIntact_) {
        return;
    }
    std::array<std::vector<GifByteType>, 3> channels;
    for (int y = changed_.top(); y <= changed_.bottom(); ++y) {
        for (const QRgb pixel :
             rowOf(pending_, y)
                 .subspan(static_cast<std::size_t>(changed_.left()), static_cast<std::size_t>(changed_.width()))) {
            channels[0].push_back(static_cast<GifByteType>(qRed(pixel)));
            channels[1].push_back(static_cast<GifByteType>(qGreen(pixel)));
            channels[2].push_back(static_cast<GifByteType>(qBlue(pixel)));
        }
    }
    std::array<GifColorType, 256> colours{};
    int colourCount = colours.size();
    std::vector<GifByteType> indexes(channels[0].size());
    const ColorMapObject palette{colours.size(), 8, false, colours.data()};
    const auto hundredths = std::min<std::int64_t>(std::exchange(duration_, {}).count() / 10, UINT16_MAX);
    const GraphicsControlBlock timing{DISPOSE_DO_NOT, false, static_cast<int>(hundredths), NO_TRANSPARENT_COLOR};
    std::array<GifByteType, 4> extension{};
    EGifGCBToExtension(&timing, extension.data());
    isIntact_ =
        GifQuantizeBuffer(static_cast<unsigned>(changed_.width()), static_cast<unsigned>(changed_.height()),
                          &colourCount, channels[0].data(), channels[1].data(), channels[2].data(), indexes.data(),
                          colours.data()) &&
        EGifPutExtension(file_, GRAPHICS_EXT_FUNC_CODE, extension.size(), extension.data()) &&
        EGifPutImageDesc(file_, changed_.x(), changed_.y(), changed_.width(), changed_.height(), false, &palette) &&
        EGifPutLine(file_, indexes.data(), static_cast<int>(indexes.size()));
}

model::Result<QByteArray> GifWriter::finish() {
    writePending();
    if (!EGifCloseFile(std::exchange(file_, nullptr), nullptr) || !isIntact_) {
        return model::fail(Tr::tr("The animation could not be encoded."));
    }
    return bytes_;
}

} // namespace widgets
