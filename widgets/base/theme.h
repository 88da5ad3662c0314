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
    double scale = 1;  ///< Of type and lines; above 1 for a projector.
    bool moves = true; ///< False where the user has asked for less motion.

    /// The one in use; see applyLook(). Do not keep its colours, since the user may switch at any time.
    static const Theme& screen();
    static void setScreen(const Theme& theme);
    /// Light: for pages and exported files, whatever the screen shows.
    static const Theme& paper();
    static const Theme& dark();

    [[nodiscard]] bool isDark() const { return surface.lightness() < text.lightness(); }
    /// A length that must grow with the type.
    [[nodiscard]] int scaled(int pixels) const { return qRound(pixels * scale); }
    [[nodiscard]] QFont font(TextRole role) const;
    /// A card's colour, by Card::style (Okabe and Ito 2008).
    [[nodiscard]] QColor deviceColor(int style) const;
    /// For the parts of a stacked bar, in order.
    [[nodiscard]] QColor partColor(int part) const;
    /// A mark's colour, moved towards the text's until words in it can be read on every background.
    [[nodiscard]] QColor readable(const QColor& color) const;
};

/// Black or white, whichever reads better on that fill.
QColor textColorOn(const QColor& fill);

/// A card's marker, so that nothing is told by colour alone.
void drawMarker(QPainter& painter, const Theme& theme, int style, QPointF centre, qreal size, bool filled = true);

} // namespace rafter
