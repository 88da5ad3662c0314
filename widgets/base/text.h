#pragma once

#include "rafter/message.h"

#include <QString>

namespace rafter {

/// The installed translators and the default locale's number format.
Wording userWording();

QString toText(const Message& message);
QString toText(Amount amount);

} // namespace rafter
