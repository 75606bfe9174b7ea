#include "cli/survey_command.h"

#include "cli/common/output.h"
#include "cli/common/source_reader.h"
#include "model/survey/survey_file.h"
#include "model/survey/survey_tables.h"

#include <cmath>

namespace cli {
namespace {

using model::KeyGroup;
using model::Metric;
using model::Survey;

constexpr std::size_t rowsInText = 5;
constexpr std::size_t rowsInJson = 100;

/// The keys in each span, under the span's limit in seconds.
QJsonValue jsonOf(const model::SpanHistogram& histogram, double scale) {
    QJsonArray spans;
    for (std::size_t index = 0; index < histogram.keys.size(); ++index) {
        const auto& limits = model::SpanHistogram::limits;
        spans << QJsonObject{
            {u"up_to_seconds"_s, index < limits.size() ? static_cast<qint64>(limits.at(index).count()) : QJsonValue()},
            {u"keys"_s, std::round(histogram.keys.at(index) * scale)}};
    }
    return spans;
}

void addLifetimes(QJsonObject& row, const KeyGroup& pattern, const Survey& survey) {
    const model::SpanHistogram& idle = pattern.lifetimes.idle;
    row[u"keys_without_expiry"] = jsonNumber(pattern.keysWithoutExpiry());
    row[u"bytes_without_expiry"] =
        survey.sizes == Survey::Sizes::Unknown ? QJsonValue() : jsonNumber(pattern.bytesWithoutExpiry());
    row[u"expiring"] = pattern.knowsExpiry() ? jsonOf(pattern.lifetimes.expiring, 1) : QJsonValue();
    row[u"idle"] = idle.total() > 0 ? jsonOf(idle, static_cast<double>(pattern.keys) / idle.total()) : QJsonValue();
}

/// `name` is the field that holds the group's name, if it has one.
QJsonArray jsonOf(const std::vector<KeyGroup>& groups, const QString& name, const Survey& survey) {
    QJsonArray rows;
    for (std::size_t index = 0; index < std::min(groups.size(), rowsInJson); ++index) {
        const KeyGroup& group = groups[index];
        QJsonObject row{
            {u"bytes"_s, survey.sizes == Survey::Sizes::Unknown ? QJsonValue() : static_cast<qint64>(group.bytes)}};
        if (name == u"key") {
            row[u"type"] = group.detail.empty() ? QJsonValue() : model::escapeBytes(group.detail);
        } else {
            row[u"keys"] = static_cast<qint64>(group.keys);
            row[u"keys_margin"] = static_cast<qint64>(group.keysMargin);
        }
        if (name == u"pattern") {
            addLifetimes(row, group, survey);
        }
        if (!name.isEmpty()) {
            row[name] = model::escapeBytes(group.name);
        }
        if (group.slot) {
            row[u"slot"] = static_cast<int>(group.slot->index());
        }
        rows.append(row);
    }
    return rows;
}

QJsonArray growthIn(const model::Table& table) {
    QJsonArray rows;
    for (const model::Table::Row& row : table.rows) {
        rows.append(
            QJsonObject{{u"name"_s, row.cells[1].text},
                        {u"kind"_s, row.kind},
                        {u"keys_before"_s, jsonNumber(row.cells[3].value)},
                        {u"keys_after"_s, jsonNumber(row.cells[4].value)},
                        {u"bytes_change"_s, jsonNumber(row.cells.size() > 6 ? row.cells[6].value : std::nullopt)}});
    }
    return rows;
}

QJsonObject jsonOf(const Survey& survey, const model::Findings& findings) {
    const model::Snapshot& cluster = *survey.cluster;
    QJsonArray nodes;
    for (const model::Node* node : cluster.primaries()) {
        nodes.append(QJsonObject{{u"id"_s, QString::fromStdString(node->id.text())},
                                 {u"name"_s, node->name},
                                 {u"keys"_s, jsonNumber(model::loadOf(*node, Metric::Keys))},
                                 {u"bytes"_s, jsonNumber(model::loadOf(*node, Metric::Bytes))},
                                 {u"memory"_s, jsonNumber(node->report.memoryBytes)},
                                 {u"requests_per_second"_s, jsonNumber(node->report.requestsPerSecond)},
                                 {u"traffic"_s, jsonNumber(model::loadOf(*node, Metric::Traffic))}});
    }
    QJsonArray databases;
    for (const auto& [number, keys] : survey.databases) {
        databases << QJsonObject{{u"database"_s, qint64{number}}, {u"keys"_s, static_cast<qint64>(keys)}};
    }
    const std::array depths{u"topology"_s, u"counts"_s, u"sample"_s, u"full"_s};
    return {{u"depth"_s, depths.at(static_cast<std::size_t>(survey.depth))},
            {u"method"_s, survey.method()},
            {u"keys"_s, jsonNumber(model::totalLoad(cluster, Metric::Keys))},
            {u"bytes"_s, jsonNumber(model::totalLoad(cluster, Metric::Bytes))},
            {u"bytes_estimated"_s, survey.isEstimate(Metric::Bytes)},
            {u"bytes_margin"_s,
             survey.sizes == Survey::Sizes::Sampled ? static_cast<qint64>(survey.bytesMargin) : QJsonValue()},
            {u"keys_estimated"_s, survey.isEstimate(Metric::Keys)},
            {u"standalone"_s, survey.standalone.has_value()},
            {u"databases"_s, databases},
            {u"nodes"_s, nodes},
            {u"top_slots"_s, jsonOf(model::topSlots(survey), {}, survey)},
            {u"top_tags"_s, jsonOf(survey.tags, u"tag"_s, survey)},
            {u"top_patterns"_s, jsonOf(survey.patterns, u"pattern"_s, survey)},
            {u"biggest_keys"_s, jsonOf(survey.biggest, u"key"_s, survey)},
            {u"findings"_s, toJson(findings)}};
}

void printText(const Survey& survey, const model::Findings& findings, std::vector<model::Table> tables) {
    printLine(survey.source + u": "_s + model::totalsOf(survey));
    printLine(survey.method() + u'\n');
    printFindings(findings, survey.isTopologyAssumed || !survey.source.contains(u':') ? QString() : survey.source);
    if (findings.empty() && !survey.isTopologyAssumed) {
        printUnchecked(*survey.cluster);
    }
    for (model::Table& table : tables) {
        if (table.name != u"nodes") {
            const std::size_t maxRows = table.name == u"growth" ? 4 * rowsInText : rowsInText;
            table.rows.resize(std::min(table.rows.size(), maxRows));
        }
        if (!table.rows.empty() || table.name == u"growth") {
            printLine(u'\n' + table.title);
            table.rows.empty() ? printLine(table.ifEmpty) : printTable(table);
        }
    }
    if (const QString advice = model::trafficAdvice(survey); !advice.isEmpty()) {
        printLine(u'\n' + advice);
    }
}

} // namespace

CommandResult runSurvey(const Request& request) {
    TRY(checkOutput(request));
    const model::SurveyPtr earlier = TRY(openEarlier(request));
    const Survey survey = TRY(takeSurvey(request));
    if (!request.output.isEmpty()) {
        TRY(model::saveSurvey(survey, request.output));
    }
    const model::Findings findings = model::findingsIn(survey, true, earlier.get());
    if (request.json) {
        QJsonObject json = jsonOf(survey, findings);
        if (earlier) {
            json[u"growth"] = growthIn(model::growthTable(*earlier, survey));
        }
        printJson(json);
        return exitSuccess;
    }
    std::vector<model::Table> tables = model::tablesOf(survey);
    if (earlier) {
        tables.push_back(model::growthTable(*earlier, survey));
    }
    printText(survey, findings, std::move(tables));
    return exitSuccess;
}

} // namespace cli
