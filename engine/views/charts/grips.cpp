#include "views/chart.h"

#include <cmath>

namespace rafter {

std::optional<GripPlace> firstGrip(const Chart& chart, Grip grip) {
    for (const ChartLine& line : chart.lines) {
        for (std::size_t piece = 0; piece < line.info.controls.size(); ++piece) {
            if (line.info.controls[piece].grip == grip) {
                // Only roofs have controls, and their axes are logarithmic.
                const ChartXy from = line.points[piece];
                const ChartXy to = line.points[piece + 1];
                return GripPlace{line.info.controls[piece], {std::sqrt(from.x * to.x), std::sqrt(from.y * to.y)}};
            }
        }
    }
    for (const ChartPoint& point : chart.points) {
        if (!point.info.controls.empty() && point.info.controls.front().grip == grip) {
            return GripPlace{point.info.controls.front(), point.at};
        }
    }
    return std::nullopt;
}

} // namespace rafter
