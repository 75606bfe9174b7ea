#include "jobs/migration/plan_file.h"

#include "model/base/document.h"
#include "model/topology/names.h"
#include "model/topology/roster.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace jobs {
namespace {

using client::Target;
using model::Field;
using Party = model::Itinerary::Party;

constexpr int formatVersion = 1;

QString format() {
    return u"slotlab plan"_s;
}

QString textOf(const model::NodeId& id) {
    return QString::fromStdString(id.text());
}

QJsonObject jsonOf(Target target) {
    for (QString* file : {&target.caFile, &target.certificateFile, &target.keyFile}) {
        *file = file->isEmpty() ? *file : QFileInfo(*file).absoluteFilePath();
    }
    QJsonObject object{{u"address"_s, target.seed.isKnown() ? target.seed.text() : QJsonValue()},
                       {u"tls"_s, target.usesTls},
                       {u"map"_s, QJsonArray::fromStringList(target.mappings)}};
    for (const auto& [name, field] : client::savedFields) {
        if (!(target.*field).isEmpty()) {
            object[QLatin1StringView(name)] = target.*field;
        }
    }
    return object;
}

model::Endpoint endpointIn(const Field& field) {
    const auto endpoint = field.isGiven() ? model::Endpoint::parse(field.text()) : model::Endpoint();
    if (!endpoint) {
        field.complain(Tr::tr("expected HOST:PORT"));
    }
    return endpoint.value_or(model::Endpoint());
}

model::NodeId idIn(const Field& field) {
    const auto id = model::NodeId::parse(field.text().toLower().toStdString());
    if (!id) {
        field.complain(Tr::tr("expected a node id of 40 hexadecimal digits"));
    }
    return id.value_or(model::NodeId());
}

Target targetIn(const Field& fields) {
    Target target{endpointIn(fields[u"address"_s])};
    target.usesTls = fields[u"tls"_s].flag();
    for (const Field& mapping : fields[u"map"_s].items(model::mostNodes)) {
        target.mappings << mapping.text();
    }
    for (const auto& [name, field] : client::savedFields) {
        const Field given = fields[QString::fromLatin1(name)];
        target.*field = given.text(QString());
        // Messages quote these as they are.
        if ((target.*field).contains(QRegularExpression(uR"(\p{C})"_s))) {
            given.complain(Tr::tr("expected text with no control characters"));
        }
    }
    return target;
}

Party partyIn(const Field& fields) {
    const QString name = fields[u"name"_s].text();
    Party party{{idIn(fields[u"id"_s]), name, model::familyOf(name), endpointIn(fields[u"address"_s])},
                wire::toRanges(fields[u"slots"_s].slots())};
    if (party.family < 0) {
        fields[u"name"_s].complain(Tr::tr("expected a short name such as A or B2"));
    }
    std::ranges::transform(fields[u"replicas"_s].items(model::mostNodes), std::back_inserter(party.replicas), idIn);
    return party;
}

} // namespace

QJsonArray toJson(const model::Plan& moves) {
    QJsonArray list;
    for (const model::Move& move : moves) {
        list << QJsonObject{{u"from"_s, textOf(move.from)},
                            {u"to"_s, textOf(move.to)},
                            {u"slots"_s, model::toJson(wire::toRanges(model::setOf(move.slots)))}};
    }
    return list;
}

model::Result<> savePlan(const PlanFile& plan, const QString& path) {
    QJsonArray primaries;
    for (const Party& party : plan.itinerary.parties) {
        QJsonArray replicas;
        std::ranges::transform(party.replicas, std::back_inserter(replicas), textOf);
        primaries << QJsonObject{{u"id"_s, textOf(party.id)},
                                 {u"name"_s, party.name},
                                 {u"address"_s, party.endpoint.isKnown() ? party.endpoint.text() : QJsonValue()},
                                 {u"slots"_s, model::toJson(party.slots)},
                                 {u"replicas"_s, replicas}};
    }
    return model::saveDocument(path, format(), formatVersion,
                               {{u"cluster"_s, jsonOf(plan.cluster)},
                                {u"primaries"_s, primaries},
                                {u"moves"_s, toJson(plan.itinerary.moves)}});
}

model::Result<PlanFile> openPlan(const QString& path) {
    const Field root = TRY(Field::open(path, format(), formatVersion));
    root.allowOnly({u"format"_s, u"version"_s, u"cluster"_s, u"primaries"_s, u"moves"_s});
    PlanFile plan{targetIn(root[u"cluster"_s]), {}};
    model::Itinerary& itinerary = plan.itinerary;
    std::ranges::transform(root[u"primaries"_s].items(model::mostNodes), std::back_inserter(itinerary.parties),
                           partyIn);
    model::SlotSet taken;
    for (const Field& fields : root[u"moves"_s].items(wire::slotCount)) {
        const model::SlotSet slots = fields[u"slots"_s].slots();
        const model::Move& move = itinerary.moves.emplace_back(
            model::Move{idIn(fields[u"from"_s]), idIn(fields[u"to"_s]), model::listOf(slots)});
        const Party* source = itinerary.find(move.from);
        if (!source || !itinerary.find(move.to) || move.from == move.to) {
            fields.complain(Tr::tr("its two ends must be two of the plan’s primaries"));
        } else if (slots.none() || (slots & (taken | ~wire::toSet(source->slots))).any()) {
            fields.complain(Tr::tr("its slots must be its source’s, and in no other move"));
            break;
        }
        taken |= slots;
    }
    TRY(root.outcome());
    return plan;
}

} // namespace jobs
