// Makes the students' copy of a lesson, which holds no solution and no right answer.
#pragma once

#include "lessons/lesson.h"

namespace lessons {

/// Questions and tasks are graded, for one point each.
bool isGraded(const Step& step);

/// It depends on the title and on the kind of each step. So the teacher may correct a sentence, a check or the mark of
/// an answer after handing the homework out, and still grade it.
QString homeworkIdOf(const Lesson& lesson);

/// It keeps each step in its place, and drops only the recap. It fails for a lesson with nothing to grade, and for one
/// that is a students' copy already.
model::Result<Lesson> studentsCopyOf(const Lesson& lesson);

/// With `inUsersLanguage`, the texts of a built-in lesson are written as they are translated now. Otherwise each
/// student sees them in the language of their own window.
model::Result<> saveCopy(Lesson copy, const QString& path, bool inUsersLanguage);
model::Result<> saveStudentsCopy(const Lesson& lesson, const QString& path, bool inUsersLanguage = false);

/// The longest that a step of homework waits for the cluster: time for a failure to be agreed on, and for an election.
std::chrono::seconds settlingTime(const Lesson& lesson);

} // namespace lessons
