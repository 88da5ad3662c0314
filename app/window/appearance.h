#pragma once

#include "widgets/base/look.h"

namespace rafter {

class MainWindow;

/// The theme and the motion that the user last chose. Presentation mode is never remembered.
Look savedLook();

/// Adds the theme, less motion, presentation mode and the hiding of results to the View menu.
void addAppearanceActions(MainWindow& shell);

} // namespace rafter
