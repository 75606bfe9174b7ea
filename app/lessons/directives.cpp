#include "lessons/directives.h"

#include "lessons/measures/measures.h"
#include "lessons/script/operands.h"

namespace lessons {
namespace {

using model::fail;
using model::Result;

Result<> parsePointer(Step& step, const QString& value) {
    step.pointer = value.simplified().toLower().split(u' ');
    const QString& part = step.pointer.front();
    const bool takesArgument = part == u"card" || part == u"slot";
    if (std::ranges::count(windowParts, part) == 0 || step.pointer.size() != (takesArgument ? 2 : 1)) {
        QStringList names;
        std::ranges::transform(windowParts, std::back_inserter(names), &QStringView::toString);
        const QString usages = names.join(u", ").replace(u"card"_s, u"card NODE"_s).replace(u"slot"_s, u"slot SLOT"_s);
        return fail(Tr::tr("expected one of %1").arg(usages));
    }
    if (part == u"slot") {
        TRY(wholeNumber(step.pointer.back(), 0, wire::slotCount - 1));
    }
    return {};
}

Result<> validateQuestion(const Step& step, bool isHomework) {
    if (step.isTask()) {
        return fail(Tr::tr("a step may have a question or a task, but not both"));
    }
    if (step.options.size() < 2 || (step.rightOption < 0 && !isHomework)) {
        return fail(Tr::tr("this step’s question needs two or more answers, each after - and the right one after *"));
    }
    return {};
}

} // namespace

Result<> parseSetting(Lesson& lesson, const QString& word, const QString& value) {
    lab::Options& lab = lesson.lab;
    if (word == u"primaries") {
        lab.primaries = TRY(wholeNumber(value, 1, lab::maxPrimaries));
    } else if (word == u"replicas") {
        lab.replicas = TRY(wholeNumber(value, 0, lab::maxReplicas));
    } else if (word == u"node-timeout") {
        const int timeoutMs =
            TRY(wholeNumber(value, lab::shortestNodeTimeout.count(), lab::longestNodeTimeout.count()));
        lab.nodeTimeout = std::chrono::milliseconds(timeoutMs);
    } else if (word == u"formed") {
        lab.isFormed = value.toLower() == u"yes";
        if (!lab.isFormed && value.toLower() != u"no") {
            return fail(Tr::tr("expected one of %1").arg(u"yes, no"_s));
        }
    } else if (word == u"zones") {
        lab.zones = TRY(wholeNumber(value, 0, lab::maxZones));
    } else if (word == u"engines") {
        const qsizetype index = QStringList{u"any"_s, u"stock"_s, u"redis"_s}.indexOf(value.toLower());
        if (index < 0) {
            return fail(Tr::tr("expected one of %1").arg(u"any, stock, redis"_s));
        }
        lesson.engines = static_cast<Lesson::Engines>(index);
    } else if (word == u"finding") {
        lesson.finding = value.toLower();
    } else if (word == u"findings") {
        TRY(validateWords({value}, u"hidden|shown"));
        lesson.hidesFindings = value.toLower() == u"hidden";
    } else if (word == u"minutes") {
        lesson.minutes = TRY(wholeNumber(value, 1, 600));
    } else if (word == u"homework") {
        lesson.homeworkId = value;
    } else if (word == u"title") {
        lesson.title = value;
    } else if (word == u"summary") {
        lesson.summary = value;
    } else {
        return fail(Tr::tr("text belongs in a step, which begins with # and its title"));
    }
    return {};
}

Result<> parseStepDirective(Step& step, const QString& word, const QString& value) {
    if (word == u"point") {
        return parsePointer(step, value);
    }
    if (word == u"why") {
        if (step.options.empty()) {
            return fail(Tr::tr("“why” belongs after the answer that it explains"));
        }
        step.options.back().why << value;
        return {};
    }
    const std::map<QString, QStringList*> lists{
        {u"hint"_s, &step.hints}, {u"notes"_s, &step.speakerNotes}, {u"recap"_s, &step.recap}};
    if (lists.contains(word)) {
        lists.at(word)->append(value);
        return {};
    }
    QString* text = nullptr;
    if (word == u"predict" || word == u"question") {
        text = &step.question;
    } else if (word == u"task") {
        text = &step.task;
    } else if (word == u"then") {
        text = &step.conclusion;
    } else {
        return fail(Tr::tr("“%1” belongs before the first step").arg(word));
    }
    if (!text->isEmpty()) {
        return fail(Tr::tr("a step has only one “%1”").arg(word));
    }
    *text = value;
    return {};
}

Result<> validateStep(const Step& step, bool isHomework) {
    if (step.isQuestion()) {
        return validateQuestion(step, isHomework);
    }
    const auto judgesLearner = [](const Line& line) {
        const auto* check = line.check();
        return check && check->left.measure->source != Measure::Source::Script;
    };
    if (step.isTask() && !isHomework && std::ranges::none_of(step.script, judgesLearner)) {
        return fail(Tr::tr("this step’s task needs an expect line on something that the learner can change"));
    }
    return {};
}

} // namespace lessons
