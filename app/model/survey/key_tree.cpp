#include "model/survey/key_tree.h"

#include "model/survey/key_pattern.h"

namespace model {
namespace {

std::vector<PatternShare::Tag> tagsIn(const std::string& pattern, const Survey& survey) {
    // Enough to know a share to a percent or two, and few enough to match within a frame.
    constexpr std::size_t maxKeys = 4000;
    constexpr double minShare = 0.03;
    std::map<std::string_view, double> weights;
    double total = 0;
    for (std::size_t index = 0; index < survey.sample.size(); index += survey.sample.size() / maxKeys + 1) {
        if (const SampledKey& key = survey.sample[index]; matchPattern(pattern, key.name)) {
            total += key.weight;
            if (const auto tag = wire::hashTag(key.name)) {
                weights[*tag] += key.weight;
            }
        }
    }
    std::vector<PatternShare::Tag> tags;
    for (const KeyGroup& tag : survey.tags) {
        if (const auto found = weights.find(tag.name); found != weights.end() && found->second >= minShare * total) {
            tags.push_back({tag.name, *tag.slot, found->second / total});
        }
    }
    std::ranges::stable_sort(tags, std::greater(), &PatternShare::Tag::share);
    return tags;
}

} // namespace

std::vector<PatternShare> keyTreeOf(const Survey& survey, Metric metric) {
    constexpr std::size_t maxPatterns = 30;
    std::vector<PatternShare> tree;
    tree.reserve(survey.patterns.size());
    for (const KeyGroup& pattern : survey.patterns) {
        tree.push_back({pattern.name, metric == Metric::Bytes ? pattern.bytes : pattern.keys});
    }
    std::erase_if(tree, [](const PatternShare& each) { return each.load == 0; });
    std::ranges::stable_sort(tree, std::greater(), &PatternShare::load);
    PatternShare rest;
    for (; tree.size() > maxPatterns; tree.pop_back()) {
        rest.load += tree.back().load;
    }
    for (PatternShare& each : tree) {
        if (each.pattern->find('{') != std::string::npos) {
            each.tags = tagsIn(*each.pattern, survey);
        }
    }
    if (rest.load > 0) {
        tree.push_back(rest);
    }
    return tree;
}

} // namespace model
