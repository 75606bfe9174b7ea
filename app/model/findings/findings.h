// What is wrong with the cluster, in plain words, worst first.
#pragma once

#include "model/base/text.h"
#include "model/survey/survey.h"

namespace model {

struct Finding {
    enum class Severity { Error, Warning, Info };
    enum class Remedy { None, ShowSlot, Revive, Heal, FinishMove, Rebalance, TryAnotherTag, SurveyInFull };

    std::string_view code;
    Severity severity = Severity::Info;
    QString title;
    QString message;
    Remedy remedy = Remedy::None;
    std::optional<NodeId> node{};
    std::optional<Slot> slot{};

    QString codeText() const { return QString::fromLatin1(QByteArrayView(code)); }
    /// For scripts: never translated.
    QString severityText() const {
        return std::array{u"error"_s, u"warning"_s, u"info"_s}.at(static_cast<std::size_t>(severity));
    }
    QString fullText() const { return joinSentences({title, message}); }
    bool operator==(const Finding&) const = default;
};

struct Evidence {
    const Snapshot& snapshot;
    const Culprits& culprits;
    /// Open slots and uneven shares are expected while we reshape the cluster.
    bool reshaping = false;
    bool isProduction = false;
    const Survey* survey = nullptr;
};

using Findings = std::vector<Finding>;

Findings topologyFindings(const Evidence& evidence);
Findings dataFindings(const Evidence& evidence);
/// Both kinds.
Findings findingsIn(const Evidence& evidence);
Findings findingsIn(const Survey& survey, bool isProduction = true);

} // namespace model
