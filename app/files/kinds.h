// Tells from its opening lines that a file is no list of keys. Any bytes can be a key, so this goes by what is likely.
#pragma once

#include <QByteArrayList>

namespace files {

/// An archive, a spreadsheet, a document or JSON.
bool looksLikeOtherFormat(const QByteArrayList& opening);
/// A log, a configuration, an error, or a report of redis-cli's.
bool looksLikeProse(const QByteArrayList& opening);
/// What a terminal shows around the keys.
bool isPrompt(QByteArrayView line);

} // namespace files
