#include "model/base/language.h"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QTranslator>

namespace model {

using namespace Qt::StringLiterals;

QString languageFor(const QLocale& locale) {
    for (const QString& name : locale.uiLanguages()) {
        const QLocale each(name);
        if (each.language() == QLocale::Chinese) {
            return each.script() == QLocale::TraditionalHanScript ? u"zh_TW"_s : u"zh_CN"_s;
        }
        if (each.language() == QLocale::Russian || each.language() == QLocale::English) {
            return QLocale::languageToCode(each.language());
        }
    }
    return u"en"_s;
}

void installTranslation(const QString& code) {
    QCoreApplication* application = QCoreApplication::instance();
    qDeleteAll(application->findChildren<QTranslator*>(Qt::FindDirectChildrenOnly));
    // Another thread may be copying the previous default locale right now, so it is kept alive for good.
    static QList<QLocale> previous;
    previous << QLocale();
    QLocale::setDefault(code.isEmpty() ? QLocale::system() : QLocale(code));
    const QString language = languageFor(QLocale());
    application->setProperty("language", language);
    // qtbase translates Qt's own dialogs and buttons.
    for (const QString& file :
         {QLibraryInfo::path(QLibraryInfo::TranslationsPath) + u"/qtbase_"_s, u":/translations/slotlab_"_s}) {
        if (auto* translator = new QTranslator(application); translator->load(file + language)) {
            QCoreApplication::installTranslator(translator);
        }
    }
}

QString installedLanguage() {
    return QCoreApplication::instance()->property("language").toString();
}

} // namespace model
