// Shows the Markdown of a lesson in the user's language.
#pragma once

#include "lessons/lesson.h"
#include "report/markdown.h"
#include "ui/common/controls.h"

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

} // namespace ui
