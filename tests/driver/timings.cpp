#include "tests/driver/chart_hand.h"
#include "tests/driver/steps.h"
#include "widgets/inspector/inspector.h"
#include "widgets/system/flow_canvas.h"

#include <QApplication>
#include <QElapsedTimer>
#include <QSlider>
#include <QTabWidget>
#include <QTimer>
#include <algorithm>
#include <ctime>
#include <iostream>

namespace rafter::driver {
namespace {

constexpr int kMoves = 200;
constexpr int kFrameMs = 16;

double millisecondsOn(const QElapsedTimer& clock) {
    return static_cast<double>(clock.nsecsElapsed()) / 1e6;
}

double percentile(std::vector<double> values, double share) {
    std::ranges::sort(values);
    return values.at(static_cast<std::size_t>(share * static_cast<double>(values.size() - 1)));
}

/// Holds an input's slider down, and moves it to and fro over the stops around where it stood.
class Drag {
public:
    Drag(MainWindow& window, const QString& field) {
        const auto* row = window.findChild<QWidget*>(field);
        m_slider = row != nullptr ? row->findChild<QSlider*>() : nullptr;
        if (m_slider == nullptr || !m_slider->isVisible()) {
            giveUp("the inspector shows no slider for " + field);
        }
        m_lowest = std::max(m_slider->minimum(), m_slider->value() - 4);
        m_highest = std::min(m_slider->maximum(), m_slider->value() + 4);
        m_slider->setSliderDown(true);
    }
    ~Drag() { m_slider->setSliderDown(false); }

    void move() {
        const int position = m_slider->sliderPosition();
        m_direction = position >= m_highest ? -1 : position <= m_lowest ? 1 : m_direction;
        m_slider->setSliderPosition(position + m_direction);
    }

private:
    QSlider* m_slider = nullptr;
    int m_lowest = 0;
    int m_highest = 0;
    int m_direction = 1;
};

/// Notes when any part of a widget is painted.
class PaintWatch : public QObject {
public:
    explicit PaintWatch(const QWidget& watched) : m_watched(watched) { qApp->installEventFilter(this); }
    bool sawPaint() { return std::exchange(m_painted, false); }

protected:
    bool eventFilter(QObject* target, QEvent* event) override {
        m_painted |= event->type() == QEvent::Paint && m_watched.isAncestorOf(qobject_cast<QWidget*>(target));
        return false;
    }

private:
    const QWidget& m_watched;
    bool m_painted = false;
};

struct MoveTime {
    double firstPaint = 0; ///< Of the moved input, which does not wait for the plans.
    double wall = 0;
    double cpu = 0; ///< Of all threads; it suffers less from a busy machine.
};

/// Until the display has received the tab's last painting. Two quiet frames show that it was the last.
MoveTime timeOneMove(MainWindow& window, const std::function<void()>& move, PaintWatch& inspector, PaintWatch& watch) {
    QElapsedTimer clock;
    clock.start();
    const std::clock_t started = std::clock();
    move();
    MoveTime painted;
    do {
        QApplication::processEvents(QEventLoop::WaitForMoreEvents);
        if (inspector.sawPaint() && painted.firstPaint == 0) {
            QApplication::sync();
            painted.firstPaint = millisecondsOn(clock);
        }
        if (watch.sawPaint() && isSettled(window)) {
            QApplication::sync();
            painted.wall = millisecondsOn(clock);
            painted.cpu = 1e3 * static_cast<double>(std::clock() - started) / CLOCKS_PER_SEC;
        }
        if (clock.hasExpired(10'000)) {
            giveUp("the slider did not repaint the tab");
        }
    } while (painted.wall == 0 || millisecondsOn(clock) < painted.wall + 2 * kFrameMs);
    return painted;
}

void timeMoves(MainWindow& window, const std::function<void()>& move) {
    PaintWatch inspector(window.inspector());
    PaintWatch watch(*window.tabs().currentWidget());
    QTimer wakeUp;
    wakeUp.start(kFrameMs);
    std::vector<double> times;
    std::vector<double> firstPaints;
    std::vector<double> cpu;
    for (int count = 0; count < kMoves; ++count) {
        const MoveTime time = timeOneMove(window, move, inspector, watch);
        firstPaints.push_back(time.firstPaint);
        times.push_back(time.wall);
        cpu.push_back(time.cpu);
    }
    std::cout << R"({"cards": )" << window.document().study().cards.size() << R"(, "median": )"
              << percentile(times, 0.5) << R"(, "p95": )" << percentile(times, 0.95) << R"(, "cpu": )"
              << percentile(cpu, 0.5) << R"(, "first": )" << percentile(firstPaints, 0.5) << "}\n";
}

} // namespace

void timeSlider(MainWindow& window, const QString& field) {
    Drag drag(window, field);
    timeMoves(window, [&] { drag.move(); });
}

void timeDrag(MainWindow& window, const QString& grip) {
    ChartHand hand(window, grip);
    int count = 0;
    // To and fro, 8 pixels at a time, beyond the reach in which a mark snaps back to the real device's.
    timeMoves(window, [&] { hand.pullTo(QPointF(1, -1) * (16 + 8 * std::abs(count++ % 16 - 8))); });
}

void timePlacements(MainWindow& window, const QString& /*nothing*/) {
    auto* canvas = window.findChild<FlowCanvas*>();
    if (canvas == nullptr || !canvas->isVisible() || canvas->flow().targets.size() < 2) {
        giveUp("the System tab shows no two pools");
    }
    timeMoves(window, [&] {
        const SystemFlow flow = canvas->flow();
        const FlowNode& node = flow.nodes.front();
        emit canvas->placed(node.key, flow.targets.at(node.target == 0U ? 1 : 0).placement);
    });
}

void timePauses(MainWindow& window, const QString& field) {
    Drag drag(window, field);
    QElapsedTimer clock;
    clock.start();
    drag.move();
    settle(window);
    const double engine = millisecondsOn(clock);

    // A timer that is due every millisecond is late by as long as the thread was busy or blocked.
    double longest = 0;
    QTimer pulse;
    pulse.callOnTimeout([&] {
        longest = std::max(longest, millisecondsOn(clock));
        clock.restart();
    });
    int moves = 0;
    QTimer hand;
    hand.callOnTimeout([&] { ++moves <= kMoves ? drag.move() : hand.stop(); });
    clock.restart();
    pulse.start(1);
    hand.start(kFrameMs);
    while (hand.isActive() || !window.evaluator().isSettled()) {
        QApplication::processEvents(QEventLoop::WaitForMoreEvents);
    }
    std::cout << R"({"engine": )" << engine << R"(, "longest": )" << longest << "}\n";
}

} // namespace rafter::driver
