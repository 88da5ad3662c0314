#pragma once

namespace rafter {

class MainWindow;

/// The inspector's nearest measurement, the Accuracy page and "Check this".
void addAccuracyPages(MainWindow& shell);

} // namespace rafter
