#include "tests/driver/steps.h"

#include "estimate/fields.h"
#include "study/edits.h"
#include "tests/benchmarks/twenty_workloads.h"
#include "tests/driver/chart_hand.h"
#include "widgets/charts/view_page.h"
#include "widgets/system/system_tab.h"

#include <QAbstractButton>
#include <QApplication>
#include <QListWidget>
#include <QScreen>
#include <QTabWidget>
#include <QTimer>
#include <QWindow>
#include <algorithm>
#include <iostream>

namespace rafter::driver {
namespace {

/// For what a tab or dialog works out in the background, and for animations.
constexpr int kAfterChoiceMs = 2500;

MainWindow& shownWindow() {
    for (QWidget* widget : QApplication::topLevelWidgets()) {
        if (auto* window = qobject_cast<MainWindow*>(widget)) {
            return *window;
        }
    }
    giveUp("there is no window");
}

QWidget& foremost(MainWindow& window) {
    return QApplication::activeModalWidget() != nullptr ? *QApplication::activeModalWidget() : window;
}

std::optional<ChartHand>& hand() {
    static std::optional<ChartHand> held;
    return held;
}

void resizeTo(MainWindow& window, const QString& size) {
    foremost(window).resize(size.section('x', 0, 0).toInt(), size.section('x', 1).toInt());
}

void addCards(MainWindow& window, const QString& devices) {
    for (const QString& device : devices.split(',')) {
        window.document().edit([&](const Study& study) { return withCard(study, device.toStdString()).value(); }, {});
    }
}

/// In place of the study's own workloads, to be planned on the whole catalog.
void takeServerWorkloads(MainWindow& window, const QString& /*nothing*/) {
    window.document().edit(
        [](Study study) {
            while (!study.workloads.empty()) {
                study = withoutWorkload(study, study.workloads.front().key);
            }
            for (StudyWorkload& workload : twentyServerWorkloads()) {
                study = withWorkload(std::move(study), std::move(workload));
            }
            study.system = twentyWorkloadSettings();
            return study;
        },
        {});
}

/// KEY=VALUE, for the current workload on the first card.
void setInput(MainWindow& window, const QString& setting) {
    const Field* field = findField(setting.section('=', 0, 0).toStdString());
    if (field == nullptr) {
        giveUp("no input for " + setting);
    }
    const FieldValue value = parseField(*field, setting.section('=', 1).toStdString()).value();
    window.document().edit(
        [&](const Study& study) {
            const Key card = study.cards.at(0).key;
            const Key workload = study.current.value();
            return withScenario(study, card, workload,
                                withField(scenarioOf(study, card, workload).value(), *field, value));
        },
        {});
}

/// Later, since a dialog would not return until it is closed.
void choose(MainWindow& window, const QString& text) {
    for (auto* action : foremost(window).findChildren<QAction*>()) {
        if (action->isEnabled() && action->text().remove('&').startsWith(text)) {
            return QTimer::singleShot(0, action, &QAction::trigger);
        }
    }
    giveUp("no menu has " + text);
}

void click(MainWindow& window, const QString& text) {
    for (auto* button : foremost(window).findChildren<QAbstractButton*>()) {
        if (button->isVisible() && button->text().remove('&').startsWith(text)) {
            return QTimer::singleShot(0, button, &QAbstractButton::click);
        }
    }
    for (auto* list : foremost(window).findChildren<QListWidget*>()) {
        if (const auto rows = list->findItems(text, Qt::MatchStartsWith); list->isVisible() && !rows.isEmpty()) {
            return emit list->clicked(list->indexFromItem(rows.front()));
        }
    }
    giveUp("no button or row says " + text);
}

void savePicture(MainWindow& window, const QString& path) {
    if (!foremost(window).grab().save(path)) {
        giveUp("cannot write " + path);
    }
}

void holdGrip(MainWindow& window, const QString& grip) {
    hand().emplace(window, grip);
}

void pullGrip(MainWindow& /*window*/, const QString& shift) {
    hand().value().pullTo({shift.section(',', 0, 0).toDouble(), shift.section(',', 1).toDouble()});
}

void letGo(MainWindow& /*window*/, const QString& /*nothing*/) {
    hand().reset();
}

struct Step {
    void (*run)(MainWindow&, const QString& argument);
    int thenWaitMs = 0;
};

const std::map<QString, Step> kSteps{
    {"size", {resizeTo, 500}},            // WIDTHxHEIGHT
    {"cards", {addCards, 500}},           // Ids of devices to add, with commas.
    {"set", {setInput, 500}},             // KEY=VALUE
    {"choose", {choose, kAfterChoiceMs}}, // The start of a menu entry.
    {"click", {click, kAfterChoiceMs}},   // The start of a button's or a row's text.
    {"hold", {holdGrip}},                 // "slope", "ceiling" or "point", on the roofline.
    {"pull", {pullGrip, 50}},             // X,Y: pixels from where it was taken.
    {"let-go", {letGo, 50}},
    {"drag", {timeDrag}},       // As for hold.
    {"picture", {savePicture}}, // The file to write.
    {"slider", {timeSlider}},   // The key of an input.
    {"pauses", {timePauses}},
    {"twenty-workloads", {takeServerWorkloads, 500}},
    {"placements", {timePlacements}},
};

} // namespace

void giveUp(const QString& reason) {
    std::cerr << "rafter_driver: " << reason.toStdString() << '\n';
    std::_Exit(1);
}

bool isSettled(MainWindow& window) {
    const auto* system = qobject_cast<SystemTab*>(window.tabs().currentWidget());
    return window.evaluator().isSettled() && (system == nullptr || !system->busy());
}

void settle(MainWindow& window) {
    while (!window.windowHandle()->isExposed() || !isSettled(window) ||
           std::ranges::any_of(window.findChildren<ViewPage*>(), &ViewPage::busy)) {
        QApplication::processEvents(QEventLoop::WaitForMoreEvents);
    }
    QApplication::sync();
}

void runSteps(QStringList steps) {
    MainWindow& window = shownWindow();
    // Out of the way, since what lies under the pointer may light up or be chosen.
    QCursor::setPos(window.screen()->geometry().bottomRight());
    settle(window);
    if (steps.isEmpty()) {
        // Without closing the window, so that a run with no steps lasts as long as the start.
        std::cout.flush();
        std::_Exit(0);
    }
    const QString text = steps.takeFirst();
    const auto step = kSteps.find(text.section('=', 0, 0));
    if (step == kSteps.end()) {
        giveUp("unknown step " + text);
    }
    step->second.run(window, text.section('=', 1));
    QTimer::singleShot(step->second.thenWaitMs, [steps] { runSteps(steps); });
}

} // namespace rafter::driver
