#include "widgets/report/strips.h"

#include "widgets/base/text.h"
#include "widgets/charts/lettering.h"
#include "widgets/charts/plot/canvas.h"
#include "widgets/charts/view_export.h"

#include <QFontDatabase>
#include <QLocale>
#include <QPainter>

namespace rafter {
namespace {

QFont pageFont(int pixels, QFont::Weight weight = QFont::Normal) {
    return figureFont(Theme::paper(), pixels, weight);
}

/// Never parts a figure from its unit.
QStringList wrapProse(const QString& text, const QFont& font, qreal width, int maxLines) {
    return wrapText(withUnitsBound(text), font, width, maxLines).replaceInStrings(QString(QChar::Nbsp), " ");
}

/// Moves the strips to the right, and draws something in the room beside the first.
void indent(Strips& strips, qreal by, const std::function<void(QPainter&, const QRectF&)>& drawBeside) {
    for (Strip& strip : strips) {
        strip.draw = [=, text = strip.draw, first = &strip == strips.data()](ChartCanvas& canvas, const QRectF& box) {
            if (first) {
                drawBeside(canvas.painter(), {box.topLeft(), QSizeF(by, box.height())});
            }
            text(canvas, box.adjusted(by, 0, 0, 0));
        };
    }
}

Strip ruleStrip(const QColor& color, qreal thickness, qreal spaceBefore) {
    return {.height = thickness,
            .draw = [color](ChartCanvas& canvas, const QRectF& box) { canvas.painter().fillRect(box, color); },
            .spaceBefore = spaceBefore,
            .keepWithNext = true};
}

Strip calloutStrip(const ReportParagraph& paragraph, qreal width) {
    constexpr qreal kInset = 18;
    const QFont font = pageFont(15, QFont::Medium);
    const QStringList lines = wrapProse(toText(paragraph.text), font, width - 2 * kInset, 20);
    const QString caption = QLocale().toUpper(toText(paragraph.caption));
    const auto draw = [=](ChartCanvas& canvas, const QRectF& box) {
        const Theme& theme = canvas.theme();
        QPainter& painter = canvas.painter();
        painter.fillRect(box, theme.accentTint);
        painter.fillRect(QRectF(box.topLeft(), QSizeF(3, box.height())), theme.accent);
        painter.setFont(pageFont(10, QFont::DemiBold));
        painter.setPen(theme.accent);
        drawLines(painter, {box.left() + kInset, box.top() + 12, width, 14}, {caption});
        painter.setFont(font);
        painter.setPen(theme.text);
        drawLines(painter, box.adjusted(kInset, 29, -kInset, -14), lines);
    };
    return {.height = 43 + lines.size() * lineHeight(font), .draw = draw, .spaceBefore = 12, .keepWithNext = true};
}

void drawBullet(QPainter& painter, const QRectF& box) {
    painter.setPen(Qt::NoPen);
    painter.setBrush(Theme::paper().muted);
    painter.drawEllipse(QPointF(box.left() + 4, box.center().y()), 2, 2);
}

void drawCheckbox(QPainter& painter, const QRectF& box) {
    painter.setPen(QPen(Theme::paper().muted, 1));
    painter.setBrush(Qt::NoBrush);
    painter.drawRoundedRect(QRectF(box.left() + 1, box.center().y() - 6, 12, 12), 2, 2);
}

} // namespace

void keepTogether(std::span<Strip> strips) {
    for (Strip& strip : strips) {
        strip.keepWithNext = true;
    }
}

Strips textStrips(const QString& text, const QFont& font, const QColor& color, qreal width, int maxLines) {
    const QStringList lines = wrapProse(text, font, width, maxLines);
    Strips strips;
    for (const QString& line : lines) {
        const auto draw = [=](ChartCanvas& canvas, const QRectF& box) {
            canvas.painter().setFont(font);
            canvas.painter().setPen(color);
            drawLines(canvas.painter(), box, {line});
        };
        const auto left = lines.size() - std::ssize(strips) - 1;
        strips.push_back(
            {.height = lineHeight(font) + 1, .draw = draw, .keepWithNext = left == 1 || (left > 0 && strips.empty())});
    }
    return strips;
}

Strips mastheadStrips(const QString& kind, const QString& title, const QString& byline, qreal width) {
    const Theme& theme = Theme::paper();
    Strips strips = textStrips(QLocale().toUpper(kind), pageFont(11, QFont::DemiBold), theme.accent, width);
    const bool isLong = textWidth(title, pageFont(28, QFont::Bold)) > width;
    std::ranges::move(textStrips(title, pageFont(isLong ? 20 : 28, QFont::Bold), theme.text, width, 8),
                      std::back_inserter(strips));
    std::ranges::move(textStrips(byline, pageFont(12), theme.muted, width, 4), std::back_inserter(strips));
    strips.push_back(ruleStrip(theme.text, 1.5, 12));
    strips.push_back({.height = 6, .draw = [](ChartCanvas&, const QRectF&) {}});
    keepTogether(strips);
    return strips;
}

Strips stripsOf(const ReportHeading& heading, qreal width) {
    constexpr qreal kMarkerIndent = 17;
    const Theme& theme = Theme::paper();
    Strips strips = textStrips(toText(heading.text),
                               heading.opensSection ? pageFont(19, QFont::Bold) : pageFont(13, QFont::DemiBold),
                               theme.text, width - kMarkerIndent, 4);
    if (strips.empty()) {
        return strips;
    }
    if (heading.marker) {
        indent(strips, kMarkerIndent, [style = *heading.marker](QPainter& painter, const QRectF& box) {
            drawMarker(painter, Theme::paper(), style, {box.left() + 5.5, box.center().y()}, 10);
        });
    }
    if (heading.opensSection) {
        strips.push_back(ruleStrip(theme.border, 1, 4));
    }
    strips.front().spaceBefore = heading.opensSection ? 28 : 16;
    strips.front().opensSection = heading.opensSection;
    keepTogether(strips);
    return strips;
}

Strips stripsOf(const ReportParagraph& paragraph, qreal width) {
    if (!paragraph.caption.empty()) {
        return {calloutStrip(paragraph, width)};
    }
    Strips strips = textStrips(toText(paragraph.text), pageFont(12), Theme::paper().text, width);
    if (!strips.empty()) {
        strips.front().spaceBefore = 6;
    }
    return strips;
}

Strips stripsOf(const ReportCommand& command, qreal width) {
    constexpr qreal kInset = 8;
    QFont font = QFontDatabase::systemFont(QFontDatabase::FixedFont);
    font.setPixelSize(10);
    // Lines are only ever continued as a shell would, so that a copy of the page still runs.
    QStringList lines;
    for (const QString& line : QString::fromStdString(command.lines).split('\n')) {
        lines << QString();
        for (const QString& word : line.split(' ')) {
            if (!lines.back().trimmed().isEmpty() &&
                textWidth(lines.back() + word + " \\", font) > width - 2 * kInset) {
                lines.back() += '\\';
                lines << QString();
            }
            lines.back() += word + ' ';
        }
        lines.back().chop(1);
    }
    const auto draw = [=](ChartCanvas& canvas, const QRectF& box) {
        canvas.painter().fillRect(box, canvas.theme().inset);
        canvas.painter().setFont(font);
        canvas.painter().setPen(canvas.theme().text);
        drawLines(canvas.painter(), box.adjusted(kInset, kInset, -kInset, -kInset), lines);
    };
    return {{.height = 2 * kInset + lines.size() * lineHeight(font), .draw = draw, .spaceBefore = 6}};
}

Strips stripsOf(const ReportList& list, qreal width) {
    const qreal by = list.checkboxes ? 24 : 14;
    Strips strips;
    for (const Message& item : list.items) {
        Strips lines = textStrips(toText(item), pageFont(12), Theme::paper().text, width - by);
        if (!lines.empty()) {
            indent(lines, by, list.checkboxes ? drawCheckbox : drawBullet);
            lines.front().spaceBefore = list.checkboxes ? 10 : 3;
            lines.back().keepWithNext = &item != &list.items.back();
            std::ranges::move(lines, std::back_inserter(strips));
        }
    }
    return strips;
}

Strips stripsOf(const ReportBlanks& blanks, qreal) {
    Strips strips;
    for (int line = 0; line < blanks.lines; ++line) {
        const auto draw = [prompt = line == 0 ? toText(blanks.prompt) : QString()](ChartCanvas& canvas,
                                                                                   const QRectF& box) {
            QPainter& painter = canvas.painter();
            painter.setFont(pageFont(11));
            painter.setPen(canvas.theme().muted);
            drawLines(painter, box.adjusted(0, box.height() - lineHeight(painter.font()), 0, 0), {prompt});
            const qreal start = prompt.isEmpty() ? 0 : textWidth(prompt, painter.font()) + 8;
            painter.fillRect(QRectF(box.left() + start, box.bottom() - 2, box.width() - start, 0.5),
                             canvas.theme().muted);
        };
        strips.push_back({.height = 28, .draw = draw, .keepWithNext = line + 1 < blanks.lines, .give = 3});
    }
    return strips;
}

Strips stripsOf(const ReportCharts& row, qreal width) {
    constexpr qreal kGutter = 22;
    const qreal each = (width + kGutter) / row.charts.size() - kGutter;
    const auto draw = [each, charts = row.charts, titlePixels = row.staysWithPrevious ? 11 : 13](ChartCanvas& canvas,
                                                                                                 const QRectF& box) {
        QRectF cell(box.topLeft(), QSizeF(each, box.height()));
        for (const Chart& chart : charts) {
            drawTitledChart(canvas, chart, cell.toRect(), titlePixels);
            cell.translate(each + kGutter, 0);
        }
    };
    return {{.height = static_cast<qreal>(row.height),
             .draw = draw,
             .spaceBefore = row.staysWithPrevious ? 6.0 : 14.0,
             .give = 0.14 * row.height}};
}

} // namespace rafter
