// Compares two surveys, for `growthTable`.
#include "model/base/text.h"
#include "model/survey/survey_tables.h"

#include <cmath>

namespace model {
namespace {

using Cell = Table::Cell;
using Groups = std::map<QString, KeyGroup>;

Cell changeCell(std::uint64_t before, std::uint64_t after, QString (*format)(std::uint64_t), bool isEstimate) {
    QString sign;
    if (after != before) {
        sign = after > before ? u"+"_s : u"−"_s;
    }
    return {markEstimate(isEstimate, sign + format(std::max(before, after) - std::min(before, after))),
            static_cast<double>(after) - static_cast<double>(before)};
}

/// The primary, in the later snapshot, of the shard that this shard's nodes belong to. Null if they are all gone.
const Node* laterPrimaryOf(const Shard& shard, const Snapshot& later) {
    std::vector<const Node*> members{shard.primary};
    members.insert(members.end(), shard.others.begin(), shard.others.end());
    for (const Node* member : members) {
        if (const Node* now = later.find(member->id)) {
            return now->primary ? later.find(*now->primary) : now;
        }
    }
    return nullptr;
}

/// The shards' totals under their names in the later survey, because a shard's letter can differ between surveys.
Groups shardsOf(const Survey& survey, const Survey& later) {
    Groups shards;
    for (const Shard& shard : survey.cluster->shards()) {
        const Node* laterPrimary = laterPrimaryOf(shard, *later.cluster);
        if (const auto keys = loadOf(*shard.primary, Metric::Keys); keys && shard.primary->isPrimary()) {
            KeyGroup& group =
                shards[laterPrimary ? laterPrimary->name : Tr::tr("%1, now gone").arg(shard.primary->name)];
            group.keys += *keys;
            group.bytes += loadOf(*shard.primary, Metric::Bytes).value_or(0);
            group.slot = laterPrimary && !laterPrimary->slots.empty() ? std::optional(laterPrimary->slots.front().first)
                                                                      : std::nullopt;
        }
    }
    return shards;
}

/// How many keys a group can have without being listed in the survey.
std::uint64_t maxUnlistedKeys(const KeyGroup& group, const Survey& survey) {
    if (survey.depth != Survey::Depth::Sample || survey.sample.empty()) {
        return 0;
    }
    // A sample lists a tag from three draws on, and a group that should be drawn this often rarely gets fewer.
    constexpr double drawsThatCouldBeMissed = 8;
    const auto maxKeys = static_cast<std::uint64_t>(drawsThatCouldBeMissed *
                                                    std::ranges::max(survey.sample, {}, &SampledKey::weight).weight);
    const Node* owner = group.slot ? survey.cluster->ownerOf(*group.slot) : nullptr;
    const SlotFigures keys = owner ? owner->report.load[Metric::Keys] : nullptr;
    return keys ? std::min(maxKeys, (*keys)[group.slot->index()]) : maxKeys;
}

/// The totals of the slots that are among the largest in either survey.
Groups slotsOf(const Survey& survey, const Survey& other) {
    const PerSlot keys = figuresOf(*survey.cluster, Metric::Keys);
    const PerSlot bytes = figuresOf(*survey.cluster, Metric::Bytes);
    Groups slots;
    for (const Survey* each : {&survey, &other}) {
        for (const KeyGroup& top : topSlots(*each)) {
            const Node* owner = survey.cluster->ownerOf(*top.slot);
            if (owner && owner->report.load[Metric::Keys]) {
                slots[formatSlot(*top.slot)] = {{}, keys[top.slot->index()], bytes[top.slot->index()], 0, top.slot};
            }
        }
    }
    return slots;
}

Groups byName(const std::vector<KeyGroup>& groups, const QString& form) {
    Groups named;
    for (const KeyGroup& group : groups) {
        named[form.arg(displayBytes(group.name))] = group;
    }
    return named;
}

class Comparison {
public:
    Comparison(const Survey& earlier, const Survey& later)
        : earlier_(earlier), later_(later),
          hasBytes_(earlier.sizes != Survey::Sizes::Unknown && later.sizes != Survey::Sizes::Unknown),
          areBytesEstimates_(earlier.isEstimate(Metric::Bytes) || later.isEstimate(Metric::Bytes)) {
        using enum Table::Kind;
        table.columns = {{Tr::tr("What"), Text},  {Tr::tr("Name"), Name}, {Tr::tr("Node"), Text},
                         {Tr::tr("Keys before")}, {Tr::tr("Keys after")}, {Tr::tr("Change in keys")}};
        if (hasBytes_) {
            table.columns.push_back({Tr::tr("Change in bytes")});
        }
    }

    /// Adds a row for each group that changed. If the lists are `complete`, a group that one side lacks had no keys
    /// there, or too few to be sampled. Otherwise such a group is skipped.
    void add(const char* what, Groups before, Groups after, bool complete) {
        for (auto [from, to, survey] : {std::tuple(&before, &after, &later_), std::tuple(&after, &before, &earlier_)}) {
            for (const auto& [name, group] : complete ? *from : Groups()) {
                if (!to->contains(name)) {
                    (*to)[name] = {group.name, 0, 0, group.name.empty() ? 0 : maxUnlistedKeys(group, *survey),
                                   group.slot};
                }
            }
        }
        for (const auto& [name, now] : after) {
            if (const auto was = before.find(name); was != before.end()) {
                addRow(what, name, was->second, now);
            }
        }
    }

    Table table{u"growth"_s, Tr::tr("Growth"), {}, {}, Tr::tr("Nothing has changed by more than the error margins.")};

private:
    void addRow(const char* what, const QString& name, const KeyGroup& was, const KeyGroup& now) {
        const auto margin = static_cast<double>(was.keysMargin + now.keysMargin);
        const Cell keys = changeCell(was.keys, now.keys, formatCount, margin > 0);
        const Cell bytes = changeCell(was.bytes, now.bytes, formatBytes, areBytesEstimates_);
        // The bytes of a group that was drawn only a few times are as uncertain as its key count.
        const double uncertainty = 0.25 + 2 * margin / std::max(1.0, static_cast<double>(std::max(was.keys, now.keys)));
        const double bytesNoise =
            areBytesEstimates_ || margin > 0 ? static_cast<double>(std::max(was.bytes, now.bytes)) * uncertainty : 0;
        if (std::abs(*keys.value) <= margin && (!hasBytes_ || std::abs(*bytes.value) <= bytesNoise)) {
            return;
        }
        const auto countCell = [](const KeyGroup& group) {
            return Cell{markEstimate(group.keysMargin > 0, formatCount(group.keys)), static_cast<double>(group.keys)};
        };
        const Node* owner = now.slot ? later_.cluster->ownerOf(*now.slot) : nullptr;
        table.rows.push_back(
            {{{Tr::tr(what)}, {name}, {owner ? owner->name : QString()}, countCell(was), countCell(now), keys},
             now.slot,
             QByteArray::fromStdString(now.slot ? "" : now.name),
             QString::fromLatin1(what)});
        if (hasBytes_) {
            table.rows.back().cells.push_back(bytes);
        }
    }

    const Survey& earlier_;
    const Survey& later_;
    bool hasBytes_;
    bool areBytesEstimates_;
};

} // namespace

Table growthTable(const Survey& earlier, const Survey& later) {
    Comparison comparison(earlier, later);
    const auto allAnswered = [](const Survey& survey) { return totalLoad(*survey.cluster, Metric::Keys).has_value(); };
    const bool hasAllNodes = allAnswered(earlier) && allAnswered(later);
    if (earlier.depth == Survey::Depth::Topology || later.depth == Survey::Depth::Topology) {
        comparison.table.ifEmpty = Tr::tr("A topology has no keys to compare.");
        return comparison.table;
    }
    if (earlier.isTopologyAssumed == later.isTopologyAssumed) {
        comparison.add(QT_TRANSLATE_NOOP("Tr", "shard"), shardsOf(earlier, later), shardsOf(later, later), hasAllNodes);
    }
    // Masked names cannot be compared, because each survey is masked with its own secret.
    if (earlier.hasKeyNames() && later.hasKeyNames() && !earlier.isMasked && !later.isMasked) {
        const auto isComplete = [&](std::vector<KeyGroup> Survey::* list) {
            return hasAllNodes && std::max((earlier.*list).size(), (later.*list).size()) < Survey::maxGroups;
        };
        comparison.add(QT_TRANSLATE_NOOP("Tr", "tag"), byName(earlier.tags, u"{%1}"_s), byName(later.tags, u"{%1}"_s),
                       isComplete(&Survey::tags));
        comparison.add(QT_TRANSLATE_NOOP("Tr", "pattern"), byName(earlier.patterns, u"%1"_s),
                       byName(later.patterns, u"%1"_s), isComplete(&Survey::patterns));
    }
    comparison.add(QT_TRANSLATE_NOOP("Tr", "slot"), slotsOf(earlier, later), slotsOf(later, earlier), false);
    std::ranges::stable_sort(comparison.table.rows, std::greater(),
                             [](const Table::Row& row) { return std::abs(*row.cells.back().value); });
    return comparison.table;
}

} // namespace model
