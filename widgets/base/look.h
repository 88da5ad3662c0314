#pragma once

#include <functional>

class QObject;

namespace rafter {

enum class Shade { System, Light, Dark };

struct Look {
    Shade shade = Shade::System;
    double scale = 1; ///< See Theme::scale.
    bool moves = true;
};

/// Sets Theme::screen(), and gives its font, palette and style sheet to the application and to every open window.
/// A widget picks a variant with its "role" property: a QPushButton may be "primary" or "flat", a QFrame "panel" or
/// "inset".
void applyLook(Look look = {});

/// Runs `restyle` now and after each change of look, while `owner` lives. It is for sizes and colours that a widget
/// keeps; fonts, labels and study views follow by themselves.
void followLook(QObject* owner, const std::function<void()>& restyle);

} // namespace rafter
