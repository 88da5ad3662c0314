#pragma once

#include <QColor>
#include <QFont>

class QPainter;

namespace rafter {

enum class TextRole { Small, Body, Strong, Caption, Heading, Figure };

/// Every colour and font. Widgets and report pages take theirs from here.
struct Theme {
    QColor window;  ///< Behind panels.
    QColor surface; ///< Cards, panels and pages.
    QColor inset;   ///< Fields and boxes within a surface.
    QColor border;
    QColor grid;
    QColor text;
    QColor muted;
    QColor accent;
    QColor accentTint;
    QColor onAccent;
    QColor good;
    QColor warning;
    QColor danger;

    static const Theme& screen();
    static const Theme& paper();

    [[nodiscard]] QFont font(TextRole role) const;
    /// A card's colour, by Card::style (Okabe and Ito 2008).
    [[nodiscard]] QColor deviceColor(int style) const;
    /// For the parts of a stacked bar, in order.
    [[nodiscard]] QColor partColor(int part) const;
};

/// A card's marker, so that nothing is told by colour alone.
void drawMarker(QPainter& painter, const Theme& theme, int style, QPointF centre, qreal size, bool filled = true);

} // namespace rafter
