#include "app/window/launch.h"

#include "app/window/appearance.h"
#include "app/window/help_feature.h"
#include "app/window/language.h"
#include "app/window/language_switch.h"
#include "study/store.h"
#include "widgets/base/input_files.h"
#include "widgets/base/look.h"
#include "widgets/base/text.h"
#include "widgets/report/export.h"

#include <QApplication>
#include <QCommandLineParser>
#include <QLoggingCategory>
#include <QOperatingSystemVersion>
#include <iostream>

namespace rafter {
namespace {

constexpr int kFailedWrite = 1;
constexpr int kBadInput = 2;

int complain(const QString& message, int status) {
    std::cerr << "rafter: " << message.toStdString() << '\n';
    return status;
}

int openWindow(const QStringList& studies, const QString& language) {
    const QString source = studies.value(0, "example:chat-service");
    // Under a style sheet, Qt styles a widget and all within it again each time that it gets a parent.
    qApp->setStyleSheet({});
    const LanguageSwitch shell(language.isEmpty() ? rememberedLanguage() : bestLanguage({language}));
    applyLook(savedLook());
    MainWindow& window = shell.window();
    // A damaged file may have been double-clicked, with no terminal to complain to, so the window says so.
    if (!window.files().open(source) && !QFileInfo::exists(source)) {
        return complain(window.notices().text("file"), kBadInput);
    }
    window.show();
    if (studies.isEmpty()) {
        welcomeNewcomer(window);
    }
    return QApplication::exec();
}

} // namespace

int exportWithoutWindow(const QString& source, const QString& path) {
    noteStudyFile(source);
    if (const auto usable = checkExportTarget(path).and_then([&] { return checkExportSuffix(path); }); !usable) {
        return complain(toText(usable.error()), kBadInput);
    }
    const auto opened = openStudy(toPath(source));
    if (!opened) {
        return complain(toText(opened.error()), kBadInput);
    }
    for (const Message& notice : opened->notices) {
        complain(toText(notice), 0);
    }
    const auto written = exportStudy(*evaluate(opened->study), path);
    return written ? 0 : complain(toText(written.error()), kFailedWrite);
}

int launch(int argc, char** argv) {
    QCommandLineParser parser;
    parser.setApplicationDescription("Compares ML hardware by what it achieves.");
    parser.addPositionalArgument("study", "A .rafter file, or example:NAME.", "[STUDY]");
    parser.addOption({"language", "The language and number format: en, es, de, zh_CN.", "CODE"});
    parser.addOption({"export", "Writes a .pdf, .png, .svg, .csv or .xlsx file, and opens no window.", "FILE"});
    parser.addOptions({{{"h", "help"}, "Shows this help."}, {{"v", "version"}, "Shows the version."}});

    // Whether a display is needed must be known before Qt starts.
    const bool understood = parser.parse(QStringList(argv, argv + argc));
    const bool needsNoWindow = !understood || parser.isSet("export") || parser.isSet("help") || parser.isSet("version");
    // Windows always has a display, and has no fonts without it.
    if (needsNoWindow && QOperatingSystemVersion::currentType() != QOperatingSystemVersion::Windows) {
        qputenv("QT_QPA_PLATFORM", "offscreen");
        // As it starts, Qt warns of a desktop session that is missing, which a server has no need of.
        QLoggingCategory::setFilterRules("default.warning=false");
    }
    const QApplication application(argc, argv);
    QLoggingCategory::setFilterRules({});
    QApplication::setOrganizationName("rafter");
    QApplication::setApplicationName("rafter");
    QApplication::setApplicationVersion(RAFTER_VERSION);
    if (!parser.parse(QApplication::arguments())) {
        return complain(parser.errorText(), kBadInput);
    }
    if (parser.isSet("help")) {
        parser.showHelp();
    }
    if (parser.isSet("version")) {
        parser.showVersion();
    }
    if (const auto loaded = useLanguage(parser.value("language")); !loaded) {
        return complain(toText(loaded.error()), kBadInput);
    }
    const QStringList studies = parser.positionalArguments();
    if (studies.size() > 1 || (studies.isEmpty() && parser.isSet("export"))) {
        return complain(MainWindow::tr("name one study: a .rafter file, or example:NAME"), kBadInput);
    }
    applyLook(savedLook());
    return parser.isSet("export") ? exportWithoutWindow(studies.front(), parser.value("export"))
                                  : openWindow(studies, parser.value("language"));
}

} // namespace rafter
