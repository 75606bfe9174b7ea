// Findings: what is wrong with a cluster or its data, worst first. A finding holds facts, and is worded when it is
// shown. To add one, add its facts to facts.h, its check to its family's file, and its sentences to finding_words.cpp.
#pragma once

#include "model/base/text.h"
#include "model/findings/facts.h"
#include "model/survey/survey.h"

namespace model {

struct Finding {
    enum class Severity { Error, Warning, Info };
    enum class Remedy { None, ShowSlot, Revive, Heal, FinishMove, Rebalance, TryAnotherTag, SurveyInFull };

    /// For scripts: never translated.
    std::string_view code;
    Severity severity = Severity::Info;
    facts::Any facts;
    Remedy remedy = Remedy::None;
    std::optional<NodeId> node{};
    std::optional<Slot> slot{};

    /// These two are in the language that is installed now.
    QString title() const;
    QString message() const;
    QString codeText() const { return QString::fromLatin1(QByteArrayView(code)); }
    /// For scripts: never translated.
    QString severityText() const {
        return std::array{u"error"_s, u"warning"_s, u"info"_s}.at(static_cast<std::size_t>(severity));
    }
    QString fullText() const { return joinSentences({title(), message()}); }
    bool operator==(const Finding&) const = default;
};

/// What the checks look at.
struct Evidence {
    const Snapshot& snapshot;
    const Culprits& culprits;
    /// Open slots and uneven shares are expected while we reshape the cluster.
    bool reshaping = false;
    bool isProduction = false;
    const Survey* survey = nullptr;
};

using Findings = std::vector<Finding>;

/// On the nodes, the network, the slots' owners and the replicas.
Findings topologyFindings(const Evidence& evidence);
/// On the load and the keys.
Findings dataFindings(const Evidence& evidence);
/// Both kinds.
Findings findingsIn(const Evidence& evidence);
Findings findingsIn(const Survey& survey, bool isProduction = true);

} // namespace model
