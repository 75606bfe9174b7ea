// A lesson: a lab to start, and steps that explain, act on it and check what it did. docs/teaching.md gives the format.
#pragma once

#include "lab/options.h"
#include "model/base/text.h"

#include <QStringList>

#include <variant>

namespace lessons {

struct Verb;
struct Measure;

struct Act {
    const Verb* verb = nullptr;
    /// The node before the colon, if there is one.
    QString addressee;
    QString argument;
    /// It sets the lab up, so an error from a server is a mistake, and not something to learn from.
    bool mustSucceed = false;
};

struct Check {
    enum class Relation { Is, Has, Lacks, Above, Below, AtLeast, AtMost, Near };
    struct Reading {
        const Measure* measure = nullptr;
        QStringList arguments;
    };

    Reading left;
    Relation relation = Relation::Is;
    /// With a second reading, the factor to multiply that by.
    QString expected;
    std::optional<Reading> right{};
};

struct Line {
    int number = 0;
    std::variant<Act, Check> what;
};

using Script = std::vector<Line>;

/// Its texts are as the file has them. `translated` gives them in the user's language.
struct Step {
    QString title;
    QStringList paragraphs{};
    /// A part of the window, and perhaps a node or a slot in it.
    QStringList pointer{};
    QString question{};
    QStringList options{};
    qsizetype rightOption = -1;
    /// What the learner is to do. The script's acts are then the solution, and its checks judge the learner's work.
    QString task{};
    Script script{};
    QString conclusion{};

    bool hasActs() const;
};

struct Lesson {
    QString name;
    QString title{};
    QString summary{};
    lab::Options lab{};
    /// Played before the first step. A lesson of nothing else is a starting state to hand out.
    Script setup{};
    std::vector<Step> steps{};
};

using LessonPtr = std::shared_ptr<const Lesson>;

inline constexpr auto parts =
    std::to_array<QStringView>({u"maps", u"card", u"slot", u"network", u"clients", u"console", u"findings", u"chart",
                                u"memory", u"timeline", u"add-node", u"schemes", u"heartbeats"});

QString translated(const QString& text);
/// Escaped, with what stands between backticks set as code.
QString toHtml(const QString& text);

/// `name` is for the messages, and for the lesson to be known by.
model::Result<Lesson> parseLesson(const QString& text, const QString& name);
bool isLesson(const QString& path);

/// Those that come with slotlab, in their order, with the tour first.
const std::vector<LessonPtr>& builtInLessons();
/// A built-in one by its name or number, or else a file.
model::Result<LessonPtr> findLesson(const QString& nameOrPath);

} // namespace lessons
