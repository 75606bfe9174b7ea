// Tooltips from plain text. Qt guesses whether a tooltip is HTML, so text that can hold a key's name must be escaped.
#pragma once

#include <QStringList>

namespace widgets {

/// It wraps, and keeps the text's own line breaks.
QString plainToolTip(const QString& text);
/// A bold title above the lines, none of which wrap.
QString titledToolTip(const QString& title, const QStringList& lines);

} // namespace widgets
