#pragma once

#include "app/window/document.h"

namespace rafter {

/// Title, author and notes, as one undo step.
void editStudyDetails(Document& document, QWidget& parent);
void showAbout(QWidget& parent);

} // namespace rafter
