#pragma once

#include "widgets/report/strips.h"

namespace rafter {

struct PlacedStrip {
    const Strip* strip = nullptr;
    qreal top = 0;
    qreal height = 0;
};
using StripPage = std::vector<PlacedStrip>;

/// Breaks the strips into pages, drawing them a little tighter or looser where that avoids a nearly empty page.
/// The pages point into `strips`.
std::vector<StripPage> paginate(const Strips& strips, qreal pageHeight);

} // namespace rafter
