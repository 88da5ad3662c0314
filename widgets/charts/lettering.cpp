#include "widgets/charts/lettering.h"

#include "widgets/base/text.h"

#include <QPainter>
#include <QRegularExpression>
#include <QTextLayout>
#include <cmath>

namespace rafter {

QColor inkColor(const Theme& theme, Ink ink) {
    switch (ink.role) {
    case InkRole::Text: break;
    case InkRole::Muted: return theme.muted;
    case InkRole::Accent: return theme.accent;
    case InkRole::Good: return theme.good;
    case InkRole::Warning: return theme.warning;
    case InkRole::Danger: return theme.danger;
    case InkRole::Card: return theme.deviceColor(ink.index);
    case InkRole::Part: return theme.partColor(ink.index);
    }
    return theme.text;
}

QColor inkTextColor(const Theme& theme, Ink ink) {
    return theme.readable(inkColor(theme, ink));
}

QColor tinted(const Theme& theme, const QColor& color, qreal strength) {
    const auto mix = [&](int ink, int ground) { return qRound(ground + strength * (ink - ground)); };
    return {mix(color.red(), theme.surface.red()), mix(color.green(), theme.surface.green()),
            mix(color.blue(), theme.surface.blue())};
}

QFont figureFont(const Theme& theme, int pixels, QFont::Weight weight) {
    QFont font = theme.font(TextRole::Body);
    font.setPixelSize(pixels);
    font.setWeight(weight);
    font.setHintingPreference(QFont::PreferNoHinting);
    // Shaping swaps in variants of dashes and brackets that have no character, so text copied from a PDF is garbled.
    font.setStyleStrategy(QFont::PreferNoShaping);
    return font;
}

qreal lineHeight(const QFont& font) {
    return std::round(1.36 * font.pixelSize());
}

qreal textWidth(const QString& text, const QFont& font) {
    return std::ceil(QFontMetricsF(font).horizontalAdvance(text));
}

QStringList wrapText(const QString& text, const QFont& font, qreal width, int maxLines) {
    QStringList lines;
    if (text.isEmpty()) {
        return lines;
    }
    if (text.size() < width && !text.contains('\n') && textWidth(text, font) <= width + 0.01) {
        return {text};
    }
    QTextOption option;
    option.setUseDesignMetrics(true);
    option.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    QTextLayout layout(QString(text).replace('\n', QChar::LineSeparator), font);
    layout.setTextOption(option);
    layout.beginLayout();
    for (QTextLine line = layout.createLine(); line.isValid(); line = layout.createLine()) {
        line.setLineWidth(width + 0.5);
        if (lines.size() + 1 == maxLines && line.textStart() + line.textLength() < text.size()) {
            lines << QFontMetricsF(font).elidedText(text.mid(line.textStart()).simplified(), Qt::ElideRight, width);
            break;
        }
        lines << text.mid(line.textStart(), line.textLength()).trimmed();
    }
    layout.endLayout();
    return lines;
}

void drawLines(QPainter& painter, const QRectF& box, const QStringList& lines, Qt::Alignment side) {
    const QFont font = painter.font();
    const qreal step = lineHeight(font);
    const qreal share = side.testFlag(Qt::AlignRight) ? 1 : side.testFlag(Qt::AlignHCenter) ? 0.5 : 0;
    // Capitals are centred in their line, whichever fallback font a name needs.
    qreal baseline = box.center().y() - step * (lines.size() - 1) / 2 + 0.36 * font.pixelSize();
    for (const QString& line : lines) {
        const qreal indent = share == 0 ? 0 : share * (box.width() - QFontMetricsF(font).horizontalAdvance(line));
        painter.drawText(QPointF(box.left() + indent, std::round(baseline)), line);
        baseline += step;
    }
}

QString withUnitsBound(QString text) {
    static const QRegularExpression kBeforeUnit(R"((?<=\d) (?=(?:[kMGTPmµ]?(?:B|FLOP|OPS|W|Wh|J|s)|min|h)\b))");
    return text.replace(kBeforeUnit, QChar(QChar::Nbsp));
}

QString paragraphOf(const std::vector<Message>& sentences) {
    QStringList texts;
    for (const Message& sentence : sentences) {
        texts << toText(sentence);
    }
    texts.removeAll(QString());
    // Notes need not end in a full stop.
    for (qsizetype index = 0; index + 1 < texts.size(); ++index) {
        texts[index] += QStringLiteral(".!?。").contains(texts[index].back()) ? "" : ".";
    }
    return texts.join(' ');
}

QString tooltipOf(const QString& heading, const QStringList& lines) {
    QStringList parts;
    if (!heading.isEmpty()) {
        parts << "<b>" + heading.toHtmlEscaped() + "</b>";
    }
    bool brief = heading.size() < 70;
    for (const QString& line : lines) {
        parts << line.toHtmlEscaped();
        brief = brief && line.size() < 70;
    }
    return parts.isEmpty() ? QString() : (brief ? "<p style='white-space:pre'>" : "<p>") + parts.join("<br>") + "</p>";
}

} // namespace rafter
