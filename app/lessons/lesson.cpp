#include "lessons/lesson.h"

#include <QFileInfo>

namespace lessons {
bool Step::hasActs() const {
    return !std::ranges::all_of(script, &Line::isCheck);
}

QString translated(const QString& text) {
    return text.isEmpty() ? text : QCoreApplication::translate("Lessons", text.toUtf8().constData());
}

QString translated(const QStringList& paragraphs, const QString& prefix) {
    QStringList texts;
    for (const QString& paragraph : paragraphs) {
        texts << prefix + translated(paragraph);
    }
    return texts.join(u"\n\n");
}

QString promptOf(const Step& step) {
    if (step.isTask()) {
        return Tr::tr("**Task:** %1").arg(translated(step.task));
    }
    return step.isQuestion() ? Tr::tr("**Question:** %1").arg(translated(step.question)) : QString();
}

void forEachText(Lesson& lesson, const std::function<void(QString&)>& visit) {
    visit(lesson.title);
    visit(lesson.summary);
    for (Step& step : lesson.steps) {
        for (QString* text : {&step.title, &step.question, &step.task, &step.conclusion}) {
            visit(*text);
        }
        for (QStringList* texts : {&step.paragraphs, &step.hints, &step.speakerNotes, &step.recap}) {
            std::ranges::for_each(*texts, visit);
        }
        for (Line& line : step.script) {
            if (auto* check = line.check()) {
                visit(check->advice);
            }
        }
        for (Option& option : step.options) {
            visit(option.text);
            std::ranges::for_each(option.why, visit);
        }
    }
}

bool Lesson::runsOn(const QString& engine) const {
    const QString program = QFileInfo(engine).fileName();
    const bool isRedisOrValkey = !program.isEmpty() && program != u"lab-node";
    return engines == Engines::Any ||
           (isRedisOrValkey && (engines == Engines::RedisOrValkey || !program.contains(u"valkey")));
}

lab::Options Lesson::labOptions(const lab::Options& defaults) const {
    lab::Options options = lab;
    options.engine = runsOn(defaults.engine) ? defaults.engine : u"redis-server"_s;
    options.firstPort = defaults.firstPort;
    return options;
}

QString describeNeeds(const Lesson& lesson) {
    return std::array{QString(), Tr::tr("needs Redis or Valkey"), Tr::tr("needs Redis")}.at(
        static_cast<std::size_t>(lesson.engines));
}

QString titleWithNeeds(const Lesson& lesson) {
    const QString needs = describeNeeds(lesson);
    return needs.isEmpty() ? translated(lesson.title) : Tr::tr("%1 (%2)").arg(translated(lesson.title), needs);
}

} // namespace lessons
