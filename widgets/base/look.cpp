#include "widgets/base/look.h"

#include "widgets/base/theme.h"

#include <QApplication>
#include <QFile>
#include <QProxyStyle>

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
        case SH_UnderlineShortcut: return 0;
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
    return palette;
}

QString styleSheetOf(const Theme& theme) {
    QFile file(QStringLiteral(":/look.qss"));
    file.open(QFile::ReadOnly);
    QString sheet = QString::fromUtf8(file.readAll());
    const std::initializer_list<std::pair<const char*, QColor>> colors{{"@window@", theme.window},
                                                                       {"@surface@", theme.surface},
                                                                       {"@inset@", theme.inset},
                                                                       {"@border@", theme.border},
                                                                       {"@grid@", theme.grid},
                                                                       {"@text@", theme.text},
                                                                       {"@muted@", theme.muted},
                                                                       {"@faint@", theme.border.darker(130)},
                                                                       {"@accent@", theme.accent},
                                                                       {"@pressed@", theme.accent.darker(120)},
                                                                       {"@accentTint@", theme.accentTint},
                                                                       {"@onAccent@", theme.onAccent},
                                                                       {"@danger@", theme.danger}};
    for (const auto& [name, color] : colors) {
        sheet.replace(QLatin1String(name), color.name());
    }
    return sheet;
}

} // namespace

void applyLook() {
    const Theme& theme = Theme::screen();
    QApplication::setStyle(new PlainStyle);
    QApplication::setFont(theme.font(TextRole::Body));
    QApplication::setPalette(paletteOf(theme));
    qApp->setStyleSheet(styleSheetOf(theme));
}

} // namespace rafter
