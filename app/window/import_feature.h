#pragma once

namespace rafter {

class MainWindow;

/// Importing by the File menu and by dropping a file, and removing a model from the library.
void addModelImport(MainWindow& shell);

} // namespace rafter
