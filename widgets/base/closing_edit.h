#pragma once

#include "study/study.h"

class QDialog;

namespace rafter {

/// For a dialog whose closing edits the study. Where that edit would be refused, it says why while all that was
/// entered is still there, and is true only if the user gives that up.
bool mayCloseWithEdit(QDialog& dialog, const Study& before, const Study& after);

} // namespace rafter
