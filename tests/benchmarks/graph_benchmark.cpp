#include "widgets/graph/graph_painter.h"

#include <QPainter>
#include <benchmark/benchmark.h>

namespace rafter {
namespace {

/// 5,000 operators, none fused or alike: every fourth is a residual sum, and every twentieth falls back.
struct LargePass {
    LargePass() {
        Block block;
        for (std::size_t index = 0; index < 5000; ++index) {
            const bool sums = index % 4 == 3;
            const std::size_t roof = index % 20 == 9 ? 2 : sums ? 1 : 0;
            block.operators.push_back({.kind = sums ? OperatorKind::Add : OperatorKind::Conv, .weights = 1.0 + index});
            phase.operators.push_back({.name = "/model/layers." + std::to_string(index) + "/op",
                                       .kind = sums ? "add" : "conv",
                                       .index = index,
                                       .roof = roof,
                                       .time = Seconds(1e-6 * (1.0 + index % 7))});
            for (const std::size_t back : {1, 4}) {
                if (index >= back && (back == 1 || sums)) {
                    block.edges.push_back({index - back, index});
                }
            }
        }
        graph.blocks = {block};
    }

    [[nodiscard]] GraphView view() const {
        GraphView made =
            graphOfPhase(graph, phase, {{ComputeUnit::Matrix}, {ComputeUnit::Vector}, {ComputeUnit::Fallback}});
        layOut(made);
        return made;
    }

    Graph graph;
    Phase phase;
};

void layOutLargeGraph(benchmark::State& state) {
    const LargePass pass;
    while (state.KeepRunning()) {
        benchmark::DoNotOptimize(pass.view());
    }
}

/// One frame of a pan, at a zoom in percent. At 6% the whole graph is in sight.
void drawLargeGraph(benchmark::State& state) {
    const GraphView view = LargePass().view();
    QImage screen(1100, 500, QImage::Format_RGB32);
    GraphCamera camera{.scale = static_cast<double>(state.range(0)) / 100};
    while (state.KeepRunning()) {
        camera.origin.setY(-static_cast<double>(state.iterations() % 50));
        screen.fill(Qt::white);
        QPainter painter(&screen);
        drawGraph(painter, screen.rect(), view, camera, 0, Theme::screen());
    }
}

BENCHMARK(layOutLargeGraph)->Unit(benchmark::kMillisecond);
BENCHMARK(drawLargeGraph)->Unit(benchmark::kMillisecond)->Arg(6)->Arg(20)->Arg(32)->Arg(72)->Arg(100);

} // namespace
} // namespace rafter
