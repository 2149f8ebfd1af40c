#include "language.h"

#include "retranslate.h"
#include "settings.h"

#include <QLibraryInfo>
#include <QLocale>
#include <QTranslator>

namespace kekkai {

std::optional<Language> languageNamed(const QString& code) {
    if (code.compare(u"ja", Qt::CaseInsensitive) == 0)
        return Language::Japanese;
    return code.compare(u"en", Qt::CaseInsensitive) == 0 ? std::optional(Language::English) : std::nullopt;
}

Phrase ownName(Language language) {
    return Phrase::verbatim(language == Language::English ? "English" : "日本語");
}

Language preferredLanguage() {
    return languageNamed(settings::language.get())
        .value_or(languageNamed(QLocale::system().uiLanguages().value(0).left(2)).value_or(Language::English));
}

void showIn(Language language) {
    if (language == shownLanguage())
        return;
    qDeleteAll(qApp->findChildren<QTranslator*>());
    if (language == Language::Japanese) {
        for (const QString& file : {QLibraryInfo::path(QLibraryInfo::TranslationsPath) + QStringLiteral("/qtbase_ja"),
                                    QStringLiteral(":/translations/kekkai_ja")}) {
            auto* translator = new QTranslator(qApp);
            if (translator->load(file))
                QCoreApplication::installTranslator(translator);
        }
    }
    Q_EMIT LanguageNotifier::instance().changed();
}

void chooseLanguage(Language language) {
    settings::language.set(language == Language::Japanese ? "ja" : "en");
    showIn(language);
}

QString inBothLanguages(Phrase phrase) {
    static QTranslator japanese;
    static const bool isLoaded = japanese.load(QStringLiteral(":/translations/kekkai_ja"));
    return QString::fromUtf8(phrase.source) + u'\n' + (isLoaded ? japanese.translate("Tr", phrase.source) : QString());
}

} // namespace kekkai
