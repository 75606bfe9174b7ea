// Formats bytes, numbers, durations and failures as text for the user.
#pragma once

#include "model/base/language.h"
#include "wire/result.h"
#include "wire/slot.h"

#include <QCoreApplication>
#include <QString>

#include <chrono>
#include <optional>
#include <string_view>

using namespace Qt::StringLiterals;

/// The translation context of code that lives outside a QObject.
struct Tr {
    Q_DECLARE_TR_FUNCTIONS(Tr)
};

namespace model {

using wire::Result;

wire::Failure fail(const QString& message);
QString reason(const wire::Failure& failure);

/// Valid UTF-8 stays, any other byte becomes \xNN, and a backslash is doubled.
QString escapeBytes(std::string_view bytes);
/// Like escapeBytes, but also escapes the control characters that a terminal or a label would interpret.
QString displayBytes(std::string_view bytes);
/// Reverses escapeBytes or displayBytes.
std::string unescapeBytes(const QString& text);
/// The start of the user's input, escaped, for quoting in a message.
QString excerptOf(const QString& text);

QString formatCount(std::uint64_t count);
/// 950, 12k, 1.5M.
QString formatShort(double value);
QString formatBytes(std::uint64_t bytes);
QString formatSeconds(std::chrono::nanoseconds duration);
/// 1:02.5, or 1:00:02.5 past the hour.
QString formatClock(std::chrono::nanoseconds elapsed);
QString formatPercent(double share);
/// An imbalance: 1.28.
QString formatRatio(double ratio);
/// A rough duration: 40 s, 12 min, 3.5 h.
QString formatSpan(std::chrono::duration<double> span);
QString formatRanges(const std::vector<wire::SlotRange>& ranges);
QString formatSlot(wire::Slot slot);
QString countKeys(std::uint64_t count);
QString countSlots(std::uint64_t count);
QString countNodes(std::uint64_t count);
QString countPrimaries(std::uint64_t count);
QString countWrites(std::uint64_t count);

/// Joins the sentences that are not empty, and adds a full stop to any that lacks one.
QString joinSentences(QStringList sentences);
/// "A, B, C and 9 more".
QString someOf(const QStringList& names);

/// Puts ≈ before an estimate.
QString markEstimate(bool isEstimate, const QString& figure);

/// An unknown figure reads "unavailable", never zero.
QString orUnavailable(std::optional<std::uint64_t> figure, QString (*format)(std::uint64_t));

} // namespace model
