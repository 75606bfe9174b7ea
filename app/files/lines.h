// A text file, a line at a time, as bytes: keys need not be in any encoding.
#pragma once

#include "model/base/text.h"

#include <QFile>
#include <QStringDecoder>

namespace files {

class Lines {
public:
    static constexpr qsizetype longest = 1 << 20;

    /// A file with a byte order mark is turned into UTF-8.
    explicit Lines(QFile& file);

    /// The lines of the first 64 KB, which `next` will give too.
    const QByteArrayList& opening() const { return opening_; }
    /// Without its line end. It lasts until the next call. None at the end, or on a failure.
    std::optional<std::string_view> next();

    std::uint64_t bytesRead() const { return bytesRead_; }
    /// Names the file, and the line that `next` gave last.
    wire::Failure failure(const QString& cause) const;
    model::Result<> outcome() const;

private:
    bool refill();

    QFile& file_;
    std::optional<QStringDecoder> decoder_;
    QByteArray buffer_;
    QByteArrayList opening_;
    char lineEnd_ = '\n';
    qsizetype position_ = 0;
    std::uint64_t number_ = 0;
    std::uint64_t bytesRead_ = 0;
};

} // namespace files
