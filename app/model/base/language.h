// The languages that slotlab is translated into, and the installing of a translation.
#pragma once

#include <QLocale>

#include <array>

namespace model {

struct Language {
    QStringView code;
    /// In the language itself.
    QStringView name;
};

inline constexpr auto languages = std::to_array<Language>(
    {{u"en", u"English"}, {u"zh_CN", u"简体中文"}, {u"zh_TW", u"繁體中文"}, {u"ru", u"Русский"}});

/// The code of the locale's first language that has a translation, or "en".
QString languageFor(const QLocale& locale);

/// Replaces the current translation. An empty code means the system's language, with the system's number and date
/// formats. English has a translation too, for its plural forms.
void installTranslation(const QString& code = {});
QString installedLanguage();

} // namespace model
