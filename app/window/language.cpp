#include "app/window/language.h"

#include "units/text.h"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QLocale>
#include <QTranslator>

namespace rafter {

Expected<void> useLanguage(const QString& code, const QString& folder) {
    const QLocale locale = code.isEmpty() ? QLocale::system() : QLocale(code);
    if (!code.isEmpty() && locale == QLocale::c()) {
        return fail(Message::tr("--language: “%1” is no language code; try en, es, de or zh_CN")
                        .with(excerpt(code.toStdString())));
    }
    QLocale::setDefault(locale);
    qDeleteAll(qApp->findChildren<QTranslator*>(Qt::FindDirectChildrenOnly));
    for (const auto& [name, place] :
         {std::pair{"qtbase", QLibraryInfo::path(QLibraryInfo::TranslationsPath)}, {"rafter", folder}}) {
        auto* translator = new QTranslator(qApp);
        if (translator->load(locale, name, "_", place)) {
            QCoreApplication::installTranslator(translator);
        }
    }
    return {};
}

} // namespace rafter
