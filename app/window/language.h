#pragma once

#include "rafter/message.h"

#include <QString>

namespace rafter {

/// Sets the number format and loads Qt's and Rafter's translations, where there are any.
/// An empty code means the system's language. `folder` holds the rafter_CODE.qm files.
Expected<void> useLanguage(const QString& code, const QString& folder = QStringLiteral(":/translations"));

} // namespace rafter
