#pragma once

#include "rafter/message.h"

#include <QString>

namespace rafter {

/// The installed translators and the default locale's number format.
Wording userWording();

QString toText(const Message& message);
QString toText(Amount amount);
/// A workload's or study's name: translated if it is a built-in one, and as it is otherwise.
QString nameText(const std::string& name);

} // namespace rafter
