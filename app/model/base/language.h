// The languages that slotlab speaks.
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

/// The first of the locale's languages that is among them, or English.
QString languageFor(const QLocale& locale);

/// In place of the one before. With no code it is the system's language, and numbers and dates keep the system's form.
/// English needs a translation too, for its plurals.
void installTranslation(const QString& code = {});
QString installedLanguage();

} // namespace model
