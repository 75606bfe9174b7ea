// A lesson: a lab to start, and steps that explain, act on it and check what it did. docs/writing-lessons.md gives the
// format.
#pragma once

#include "lab/options.h"
#include "model/base/text.h"

#include <QStringList>

#include <variant>

namespace lessons {

struct Verb;
struct Measure;

/// A line that does something to the lab, such as "send A: GET foo".
struct Act {
    const Verb* verb = nullptr;
    /// The node before the colon, if there is one.
    QString targetNode;
    QString argument;
    /// True in a lesson's setup, where an error reply fails the lesson. In a step, an error reply may be the point.
    bool mustSucceed = false;

    /// `all` stands for the primaries, and `every` for all nodes that answer.
    bool targetsGroup() const { return targetNode == u"ALL" || targetNode == u"EVERY"; }
};

/// An `expect:` line, such as "keys A > 2 * keys B".
struct Check {
    enum class Relation { Is, Has, Lacks, Above, Below, AtLeast, AtMost, Near };
    struct Reading {
        const Measure* measure = nullptr;
        QStringList arguments;
    };

    Reading left;
    Relation relation = Relation::Is;
    /// The expected value. If `right` is set, this is the factor to multiply it by.
    QString expected;
    std::optional<Reading> right{};
    /// `expected` as a number, if it is one.
    std::optional<double> number{};
    /// In Markdown, for a learner who has tried a task and not met this check.
    QString advice{};
};

struct Line {
    int number = 0;
    std::variant<Act, Check> what;

    /// Each is null for a line of the other kind.
    const Act* act() const { return std::get_if<Act>(&what); }
    const Check* check() const { return std::get_if<Check>(&what); }
    Check* check() { return std::get_if<Check>(&what); }
    bool isCheck() const { return check() != nullptr; }
};

using Script = std::vector<Line>;

struct Option {
    QString text;
    /// Paragraphs for a learner who chose it, on why it is wrong.
    QStringList why{};
};

/// Its texts are as the file has them, and all but the title are Markdown. `translated` gives them in the user's
/// language.
struct Step {
    QString title;
    QStringList paragraphs{};
    /// The words after `point:`. They name a part of the window to highlight, and perhaps a node or a slot in it.
    QStringList pointer{};
    QString question{};
    std::vector<Option> options{};
    /// -1 in homework.
    qsizetype rightOption = -1;
    /// What the learner is to do. The script's acts are then the solution, and its checks judge the learner's work.
    QString task{};
    QStringList hints{};
    Script script{};
    QString conclusion{};
    QStringList speakerNotes{};
    /// The points to remember. Only the last step may have them.
    QStringList recap{};

    bool hasActs() const;
    bool isTask() const { return !task.isEmpty(); }
    bool isQuestion() const { return !question.isEmpty(); }
};

struct Lesson {
    QString name;
    QString title{};
    QString summary{};
    lab::Options lab{};
    /// Played before the first step. A lesson with a setup and no steps just prepares a lab.
    Script setup{};
    std::vector<Step> steps{};
    /// The engines on which the lesson runs.
    enum class Engines { Any, RedisOrValkey, Redis } engines = Engines::Any;
    /// For an incident, the code of the finding that names it. The first step causes it, and the second repairs it.
    QString finding{};
    /// How long it takes a learner, or 0 if it does not say.
    int minutes = 0;
    bool hidesFindings = false;
    /// In a students' copy, it tells which lesson that was made from. Otherwise empty.
    QString homeworkId{};

    bool isHomework() const { return !homeworkId.isEmpty(); }
    /// `engine` is as in lab::Options.
    bool runsOn(const QString& engine) const;
    /// The lesson's lab with the first port of `defaults`, and with their engine too if the lesson runs on it.
    lab::Options labOptions(const lab::Options& defaults) const;
};

using LessonPtr = std::shared_ptr<const Lesson>;

/// The parts of the window that `point:` can name.
inline constexpr auto windowParts = std::to_array<QStringView>(
    {u"maps",     u"card",    u"slot",     u"network", u"failover", u"clients",   u"zones",
     u"tables",   u"console", u"findings", u"chart",   u"memory",   u"requests",  u"timeline",
     u"add-node", u"keys",    u"traffic",  u"retag",   u"schemes",  u"heartbeats"});

QString translated(const QString& text);
/// As one text in Markdown. Each of them begins with `prefix`, such as "- " for a list.
QString translated(const QStringList& paragraphs, const QString& prefix = {});
/// Its translated question or task, in Markdown. Empty if it has neither.
QString promptOf(const Step& step);
/// Calls `visit` with each text that a reader sees.
void forEachText(Lesson& lesson, const std::function<void(QString&)>& visit);

/// Such as "needs Redis", or empty.
QString describeNeeds(const Lesson& lesson);
/// Its translated title, and what it needs.
QString titleWithNeeds(const Lesson& lesson);

} // namespace lessons
