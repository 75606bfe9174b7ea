// Reads and writes the text format of lessons, which docs/writing-lessons.md describes.
#pragma once

#include "lessons/lesson.h"

namespace lessons {

inline constexpr int formatVersion = 2;
inline constexpr std::size_t maxSteps = 200;

/// Removes control and format characters, so that a text from a file cannot send escape sequences to a terminal.
QString withoutControls(QString text);

bool isLesson(const QString& path);
/// `name` becomes the lesson's name, and appears in error messages.
model::Result<Lesson> parseLesson(const QString& text, const QString& name);
model::Result<LessonPtr> openLesson(const QString& path, const QString& name);
/// Reads one line such as "send A: GET foo".
model::Result<Act> parseAct(const QString& line);

/// Text that parses back to the same lesson.
QString formatLesson(const Lesson& lesson);
QString formatAct(const Act& act);

} // namespace lessons
