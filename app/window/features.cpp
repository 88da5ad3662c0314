#include "app/window/main_window.h"

namespace rafter {

// Tabs appear in the order of these lines.
void addFeatures([[maybe_unused]] MainWindow& shell) {}

} // namespace rafter
