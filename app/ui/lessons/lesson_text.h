// Shows the Markdown of a lesson in the user's language.
#pragma once

#include "lessons/lesson.h"
#include "report/markdown.h"
#include "ui/common/controls.h"

#include <QRegularExpression>

namespace ui {

inline QLabel* makeRichText(const char* name, Tone tone = Tone::Plain) {
    QLabel* label = makeParagraph({}, tone);
    label->setObjectName(name);
    label->setTextFormat(Qt::RichText);
    return label;
}

inline void showMarkdown(QLabel* label, const QString& markdown) {
    setTextOrHide(label, report::markdownToHtml(markdown));
}

/// Its title in the user's language, without the characters that some systems forbid in a file's name.
inline QString fileNameOf(const lessons::Lesson& lesson) {
    return lessons::translated(lesson.title).remove(QRegularExpression(uR"([/\\:*?"<>|.])"_s)).simplified();
}

} // namespace ui
