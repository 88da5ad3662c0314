#pragma once

namespace rafter {

/// Gives the application the font, palette and style sheet of Theme::screen().
/// A widget picks a variant with its "role" property: a QPushButton may be "primary" or "flat", a QFrame "panel" or
/// "inset".
void applyLook();

} // namespace rafter
