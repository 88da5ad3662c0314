#include "widgets/base/look.h"

#include "widgets/base/focus_ring.h"
#include "widgets/base/theme.h"

#include <QAction>
#include <QApplication>
#include <QDir>
#include <QFile>
#include <QFontDatabase>
#include <QProxyStyle>
#include <QWidget>
#include <utility>

namespace rafter {
namespace {

struct PlainStyle : QProxyStyle {
    PlainStyle() : QProxyStyle(QStringLiteral("Fusion")) {}

    int styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                  QStyleHintReturn* data) const override {
        switch (hint) {
        case SH_Slider_AbsoluteSetButtons: return Qt::LeftButton;
        case SH_ComboBox_Popup:
        case SH_DialogButtonBox_ButtonsHaveIcons:
        case SH_FocusFrame_Mask: return 0;
        case SH_FocusFrame_AboveWidget: return 1;
        case SH_UnderlineShortcut: return isKeyboardInUse() ? 1 : 0;
        default: return QProxyStyle::styleHint(hint, option, widget, data);
        }
    }
};

QPalette paletteOf(const Theme& theme) {
    QPalette palette(theme.surface, theme.surface);
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
        palette.setColor(role, theme.text);
        palette.setColor(QPalette::Disabled, role, theme.muted);
    }
    palette.setColor(QPalette::Base, theme.surface);
    palette.setColor(QPalette::AlternateBase, theme.inset);
    palette.setColor(QPalette::PlaceholderText, theme.muted);
    palette.setColor(QPalette::Highlight, theme.accent);
    palette.setColor(QPalette::HighlightedText, theme.onAccent);
    palette.setColor(QPalette::Link, theme.accent);
    palette.setColor(QPalette::ToolTipBase, theme.surface);
    return palette;
}

QString styleSheetOf(const Theme& theme) {
    QFile file(QStringLiteral(":/look.qss"));
    file.open(QFile::ReadOnly);
    QString sheet = QString::fromUtf8(file.readAll());
    const std::initializer_list<std::pair<const char*, QColor>> colors{
        {"@window@", theme.window},
        {"@surface@", theme.surface},
        {"@inset@", theme.inset},
        {"@border@", theme.border},
        {"@grid@", theme.grid},
        {"@text@", theme.text},
        {"@muted@", theme.muted},
        {"@faint@", theme.isDark() ? theme.border.lighter(165) : theme.border.darker(130)},
        {"@accent@", theme.accent},
        {"@pressed@", theme.isDark() ? theme.accent.lighter(112) : theme.accent.darker(120)},
        {"@accentTint@", theme.accentTint},
        {"@onAccent@", theme.onAccent},
        {"@danger@", theme.danger}};
    for (const auto& [name, color] : colors) {
        sheet.replace(QLatin1String(name), color.name());
    }
    return sheet.replace("@check@", theme.isDark() ? "check-dark" : "check");
}

bool isSystemDark() {
    // An empty palette gives way to the desktop's.
    QApplication::setPalette(QPalette());
    const QPalette system = QApplication::palette();
    return system.color(QPalette::Window).lightness() < system.color(QPalette::WindowText).lightness();
}

/// Sizes are whole pixels times a scale of at least 1, so rounding finds the unscaled size again.
void rescaleFonts(double from, const Theme& theme) {
    std::vector<std::pair<QWidget*, QFont>> fonts;
    for (QWidget* widget : QApplication::allWidgets()) {
        if (QFont font = widget->font(); widget->testAttribute(Qt::WA_SetFont) && font.pixelSize() > 0 &&
                                         (font.resolveMask() & QFont::SizeResolved) != 0) {
            font.setPixelSize(theme.scaled(qRound(font.pixelSize() / from)));
            fonts.emplace_back(widget, font);
        }
    }
    for (const auto& [widget, font] : fonts) {
        widget->setFont(font);
    }
}

/// Its trigger tells of a new look.
QAction& lookSignal() {
    static auto* const kSignal = new QAction(qApp);
    return *kSignal;
}

} // namespace

void applyLook(Look look) {
    if (static bool isFirst = true; std::exchange(isFirst, false)) {
        // Without this, each new style sheet gives every widget back the first font that it had.
        QApplication::setAttribute(Qt::AA_UseStyleSheetPropagationInWidgetStyles);
        QApplication::setStyle(new PlainStyle);
        assistKeyboard();
        // Where no package manager installs the fonts, they lie beside the program.
        for (const QFileInfo& font : QDir(QApplication::applicationDirPath() + "/fonts").entryInfoList({"*.otf"})) {
            QFontDatabase::addApplicationFont(font.filePath());
        }
    }
    // A style sheet holds on to the palettes that it found.
    qApp->setStyleSheet({});
    const bool dark = look.shade == Shade::System ? isSystemDark() : look.shade == Shade::Dark;
    Theme theme = dark ? Theme::dark() : Theme::paper();
    theme.scale = look.scale;
    theme.moves = look.moves;
    rescaleFonts(Theme::screen().scale, theme);
    Theme::setScreen(theme);
    QApplication::setFont(theme.font(TextRole::Body));
    QApplication::setPalette(paletteOf(theme));
    qApp->setStyleSheet(styleSheetOf(theme));
    // Windows has fonts of its own for these, which come back with each new style.
    for (const char* kind : {"QMenuBar", "QMenu", "QMessageBox", "QTipLabel"}) {
        if (QApplication::font(kind) != QApplication::font()) {
            QApplication::setFont(QApplication::font(), kind);
        }
    }
    lookSignal().trigger();
}

void followLook(QObject* owner, const std::function<void()>& restyle) {
    restyle();
    QObject::connect(&lookSignal(), &QAction::triggered, owner, restyle);
}

} // namespace rafter
