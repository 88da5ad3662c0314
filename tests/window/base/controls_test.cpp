#include "estimate/fields.h"
#include "widgets/base/background_job.h"
#include "widgets/base/field_control.h"
#include "widgets/base/label.h"
#include "widgets/base/log_slider.h"
#include "widgets/base/number_field.h"

#include <QApplication>
#include <QComboBox>
#include <QHelpEvent>
#include <QSemaphore>
#include <QSignalSpy>
#include <QTest>
#include <QToolTip>
#include <gtest/gtest.h>

namespace rafter {
namespace {

void typeInto(QLineEdit& field, const QString& text) {
    field.selectAll();
    QTest::keyClick(&field, Qt::Key_Delete);
    QTest::keyClicks(&field, text);
    QTest::keyClick(&field, Qt::Key_Return);
}

TEST(FieldControl, AChoiceThatIsTooLongStandsWholeInTheTooltip) {
    const QString name = "Qualcomm AI Engine Direct";
    FieldControl control(*findField("runtime"));
    control.setChoices({{std::string("qnn"), name}}, false);
    control.setValue(std::string("qnn"), {});
    auto* list = control.findChild<QComboBox*>();
    const auto tooltipAt = [&](int width) {
        list->setFixedWidth(width);
        QHelpEvent hover(QEvent::ToolTip, {}, {});
        QApplication::sendEvent(list, &hover);
        QToolTip::hideText();
        return list->toolTip();
    };
    EXPECT_TRUE(tooltipAt(80).contains(name));
    EXPECT_TRUE(tooltipAt(800).isEmpty());
}

TEST(NumberField, TakesWhatPeopleType) {
    NumberField field;
    for (const auto& [text, value] : {std::pair{"8k", 8e3}, {"15T", 15e12}, {" 1,024 ", 1024.0}, {"60%", 0.6}}) {
        typeInto(field, text);
        EXPECT_EQ(field.value(), value) << text;
    }
    typeInto(field, "");
    EXPECT_EQ(field.value(), std::nullopt);
}

TEST(NumberField, FollowsAGermanLocale) {
    const QLocale before;
    QLocale::setDefault(QLocale("de"));
    NumberField field;
    typeInto(field, "1,5");
    EXPECT_EQ(field.value(), 1.5);
    EXPECT_EQ(field.text(), "1,5");
    QLocale::setDefault(before);
}

TEST(NumberField, ReadsBackWhatItShows) {
    for (const double value : {1e-6, 0.25, 3350.0, 131072.0, 5e7, 1234567.0, 1.5e9, 15e12, 1e18}) {
        NumberField field;
        typeInto(field, NumberField::textOf(value));
        EXPECT_DOUBLE_EQ(field.value().value_or(0), value);
    }
}

TEST(NumberField, KeepsTypingWhileResultsArrive) {
    NumberField field;
    QTest::keyClicks(&field, "12");
    field.setValue(99);
    EXPECT_EQ(field.text(), "12");
}

TEST(FieldControl, RefusesWhatItsFieldDoesAndShowsTheDefault) {
    FieldControl control(*findField("tp"));
    const QSignalSpy edits(&control, &FieldControl::edited);
    auto& number = *control.findChild<NumberField*>();
    control.setValue({}, 8.0);
    EXPECT_EQ(number.placeholderText(), "Auto (8)");
    for (const char* bad : {"0", "-4", "nan", "1.5", "many"}) {
        typeInto(number, bad);
        EXPECT_TRUE(number.property("invalid").toBool()) << bad;
    }
    EXPECT_EQ(edits.count(), 0);
    typeInto(number, "4");
    EXPECT_EQ(edits.count(), 1);
}

TEST(LogSlider, HasAStopAtHomeAndIgnoresResultsDuringADrag) {
    LogSlider slider;
    slider.setScale(8.55, 855, LogSlider::Steps::Round, 85.5);
    slider.setAmount(85);
    EXPECT_EQ(slider.amount(), 85.5);
    slider.setSliderDown(true);
    slider.setAmount(10);
    EXPECT_EQ(slider.amount(), 85.5);
}

TEST(Label, ShowsMarkupAsText) {
    EXPECT_EQ(Label("<b>x").textFormat(), Qt::PlainText);
    EXPECT_EQ(plainTooltip("<b>x"), "<qt>&lt;b&gt;x</qt>");
}

TEST(BackgroundJob, SkipsToTheNewestButNeverCancelsTwiceRunning) {
    QSemaphore gate;
    std::vector<std::pair<int, bool>> finished;
    BackgroundJob job;
    const auto piece = [&](int number) {
        return [&, number](const BackgroundJob::Cancelled& cancelled) {
            gate.acquire();
            return [&, number, stopped = cancelled()] { finished.emplace_back(number, stopped); };
        };
    };
    job.start(piece(1));
    job.start(piece(2));
    job.start(piece(3));
    gate.release();
    EXPECT_TRUE(QTest::qWaitFor([&] { return !finished.empty(); }));
    job.start(piece(4));
    gate.release(2);
    EXPECT_TRUE(QTest::qWaitFor([&] { return !job.busy(); }));
    EXPECT_EQ(finished, (std::vector<std::pair<int, bool>>{{1, true}, {3, false}, {4, false}}));
}

TEST(BackgroundJob, GoesWithoutWaitingForItsWorkWhichIsToldToStop) {
    QSemaphore gate;
    std::atomic<bool> stopped = false;
    bool finished = false;
    BackgroundJob().start([&](const BackgroundJob::Cancelled& cancelled) {
        gate.acquire();
        stopped = cancelled();
        return [&] { finished = true; };
    });
    gate.release();
    EXPECT_TRUE(QTest::qWaitFor([&] { return stopped.load(); }));
    QTest::qWait(20);
    EXPECT_FALSE(finished);
}

} // namespace
} // namespace rafter
