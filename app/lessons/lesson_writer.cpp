#include "lessons/lesson_file.h"
#include "lessons/script/checks.h"
#include "lessons/script/verbs.h"

namespace lessons {
namespace {

class Writer {
public:
    QString write(const Lesson& lesson) {
        lines_ << u"slotlab lesson %1"_s.arg(formatVersion);
        add(u"title", lesson.title);
        add(u"summary", lesson.summary);
        add(u"homework", lesson.homeworkId);
        add(u"minutes", lesson.minutes > 0 ? QString::number(lesson.minutes) : QString());
        add(u"finding", lesson.finding);
        add(u"findings", lesson.hidesFindings ? u"hidden"_s : QString());
        add(u"engines", std::array{QString(), u"stock"_s, u"redis"_s}.at(static_cast<std::size_t>(lesson.engines)));
        addLab(lesson.lab);
        addScript(lesson.setup);
        std::ranges::for_each(lesson.steps, std::bind_front(&Writer::addStep, this));
        return lines_.join(u'\n') + u'\n';
    }

private:
    void add(QStringView word, const QString& value) {
        if (!value.isEmpty()) {
            lines_ << u"%1: %2"_s.arg(word, value);
        }
    }

    void addEach(QStringView word, const QStringList& values) {
        for (const QString& value : values) {
            add(word, value);
        }
    }

    void addLab(const lab::Options& lab) {
        add(u"primaries", QString::number(lab.primaries));
        add(u"replicas", QString::number(lab.replicas));
        add(u"node-timeout", lab.nodeTimeout ? QString::number(lab.nodeTimeout->count()) : QString());
        add(u"zones", lab.zones > 0 ? QString::number(lab.zones) : QString());
        add(u"formed", lab.isFormed ? QString() : u"no"_s);
    }

    void addScript(const Script& script) {
        for (const Line& line : script) {
            if (const auto* check = line.check()) {
                add(u"expect", formatCheck(*check));
                add(u"else", check->advice);
            } else {
                lines_ << formatAct(*line.act());
            }
        }
    }

    void addStep(const Step& step) {
        lines_ << QString() << u"# "_s + step.title;
        for (const QString& paragraph : step.paragraphs) {
            lines_ << paragraph << QString();
        }
        add(u"point", step.pointer.join(u' '));
        add(u"question", step.question);
        for (qsizetype index = 0; const Option& option : step.options) {
            lines_ << (index++ == step.rightOption ? u"* "_s : u"- "_s) + option.text;
            addEach(u"why", option.why);
        }
        add(u"task", step.task);
        addEach(u"hint", step.hints);
        addScript(step.script);
        add(u"then", step.conclusion);
        addEach(u"notes", step.speakerNotes);
        addEach(u"recap", step.recap);
    }

    QStringList lines_;
};

} // namespace

QString formatLesson(const Lesson& lesson) {
    return Writer().write(lesson);
}

QString formatAct(const Act& act) {
    const QString node = act.targetsGroup() ? act.targetNode.toLower() : act.targetNode;
    return (act.verb->name.toString() + u' ' + node).trimmed() + u": "_s + act.argument;
}

} // namespace lessons
