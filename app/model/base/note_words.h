// The tables behind Note: for each kind and unit, its code in files and its wording. Only note.cpp and tests need them.
#pragma once

#include "model/base/note.h"

#include <span>

namespace model {

struct NoteSentence {
    Note::Kind kind;
    /// Files hold this, so it must stay the same when the sentence is reworded.
    const char* code;
    /// In English, with %1, %2 and %3 for the arguments.
    const char* source;
    /// The translation context. Socket errors use Qt's own translations.
    const char* context = "Tr";

    std::size_t argumentCount() const { return static_cast<std::size_t>(QByteArrayView(source).count('%')); }
};

struct NoteUnit {
    Note::Unit unit;
    const char* code;
    QString (*format)(double value);
};

/// Both are in the order of their enums.
std::span<const NoteSentence> noteSentences();
std::span<const NoteUnit> noteUnits();

} // namespace model
