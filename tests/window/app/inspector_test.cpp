#include "tests/window/support/window_fixture.h"
#include "widgets/base/field_control.h"
#include "widgets/base/link_button.h"
#include "widgets/base/number_field.h"
#include "widgets/base/segmented_control.h"
#include "widgets/inspector/inspector.h"
#include "widgets/inspector/slider_row.h"

#include <QComboBox>
#include <gmock/gmock.h>

namespace rafter {
namespace {

class InspectorTest : public WindowTest {
protected:
    template <typename Control>
    Control& control(const char* name) {
        return *window->inspector().findChild<Control*>(name);
    }

    void type(const QWidget& row, const QString& text) {
        auto* number = row.findChild<NumberField*>();
        number->selectAll();
        QTest::keyClicks(number, text);
        QTest::keyClick(number, Qt::Key_Return);
        settle();
    }
};

TEST_F(InspectorTest, PrecisionBelongsToOneCardUntilAppliedToAll) {
    const double before = result(0).throughput.value;
    click(control<SegmentedControl>("weights"), "FP8");
    EXPECT_GT(result(0).throughput.value, before);
    EXPECT_THAT(textIn(card(0)), testing::HasSubstr("FP8"));
    EXPECT_NE(scenario(1).setup.weights, Format::Fp8);
    click(window->inspector(), "Apply to all");
    EXPECT_EQ(scenario(1).setup.weights, Format::Fp8);
}

TEST_F(InspectorTest, ResultsFollowADragWhichIsOneUndoStep) {
    LogSlider& slider = control<SliderRow>("memory_gb_per_s").slider();
    const Study before = study();
    std::string shown = textIn(card(0));
    slider.setSliderDown(true);
    for (int move = 0; move < 3; ++move) {
        slider.setSliderPosition(slider.value() - 3);
        settle();
        EXPECT_NE(std::exchange(shown, textIn(card(0))), textIn(card(0)));
    }
    slider.setSliderDown(false);
    EXPECT_THAT(shown, testing::HasSubstr("what-if"));
    EXPECT_EQ(window->document().undoStack().count(), 1);
    click(window->inspector(), "Reset");
    EXPECT_EQ(study(), before);
}

TEST_F(InspectorTest, ADragBackToItsStartIsNoEdit) {
    for (const char* key : {"memory_gb", "concurrency", "devices"}) {
        LogSlider& slider = control<SliderRow>(key).slider();
        const int start = slider.value();
        slider.setSliderDown(true);
        slider.setSliderPosition(start + 2);
        settle();
        slider.setSliderPosition(start);
        slider.setSliderDown(false);
        settle();
        EXPECT_EQ(window->document().undoStack().count(), 0) << key;
    }
}

TEST_F(InspectorTest, AnInputIsAutoUntilPinnedAndThenSaysWhatThatCosts) {
    const auto& number = *control<SliderRow>("concurrency").findChild<NumberField*>();
    const Study planned = study();
    EXPECT_EQ(number.text(), "");
    EXPECT_EQ(number.placeholderText(), QString("Auto (%1)").arg(result(0).inputs.workload.concurrency.value()));
    type(control<SliderRow>("concurrency"), "8");
    EXPECT_THAT(textIn(card(0)), testing::HasSubstr("pinned"));
    EXPECT_TRUE(
        QTest::qWaitFor([&] { return control<QLabel>("worth-concurrency").text().endsWith("% cheaper"); }, kPatience));
    QTest::mouseClick(&control<LinkButton>("release-concurrency"), Qt::LeftButton);
    EXPECT_EQ(study(), planned);
}

TEST_F(InspectorTest, ALimitOfSupplyIsExplainedAndCanBeOverruled) {
    ASSERT_TRUE(window->files().open("example:pretraining"));
    window->document().addToBoard(DeviceItem{builtInDevice("nvidia-rtx-4090")});
    settle();
    const std::size_t last = study().cards.size() - 1;
    ASSERT_TRUE(stands(outcome(last).cost.value().objection));
    EXPECT_THAT(textIn(window->inspector()), testing::HasSubstr(outcome(last).cost->objection->reason.render()));
    click(window->inspector(), "Allow it anyway");
    EXPECT_FALSE(stands(outcome(last).cost.value().objection));
}

TEST_F(InspectorTest, TheLoadAppliesOnEveryCard) {
    type(control<SliderRow>("concurrency"), "17");
    EXPECT_EQ(scenario(2).workload.concurrency, 17);
}

TEST_F(InspectorTest, UndoWorksFromTheFieldThatWasJustEdited) {
    auto* number = control<SliderRow>("concurrency").findChild<NumberField*>();
    number->setFocus();
    type(control<SliderRow>("concurrency"), "17");
    ASSERT_TRUE(window->document().isModified());
    QTest::keyClick(number, Qt::Key_Z, Qt::ControlModifier);
    EXPECT_FALSE(window->document().isModified());
}

TEST_F(InspectorTest, MoreShowsOnlyWhatAppliesAndTheLayoutGivesWay) {
    click(window->inspector(), "▸ More");
    EXPECT_TRUE(control<FieldControl>("max_batch").isVisible());
    EXPECT_FALSE(control<FieldControl>("sharding").isVisible());
    EXPECT_GT(control<FieldControl>("runtime").findChild<QComboBox*>()->count(), 2);
    type(control<SliderRow>("devices"), "4");
    type(control<FieldControl>("tp"), "4");
    EXPECT_EQ(result(0).inputs.setup.tp, 4);
    type(control<SliderRow>("devices"), "2");
    EXPECT_EQ(scenario(0).setup.tp, std::nullopt);
    EXPECT_TRUE(result(0).fits());
}

TEST_F(InspectorTest, AnInputWithoutEffectIsNamedAndCanBeCleared) {
    pin(0, "concurrency", 64.0);
    click(window->inspector(), "▸ More");
    EXPECT_FALSE(control<FieldControl>("ep").isVisible());
    EXPECT_EQ(button(window->inspector(), "Clear the inputs"), nullptr);
    emit control<FieldControl>("load").edited(std::string("poisson"));
    settle();
    EXPECT_FALSE(control<SliderRow>("concurrency").isVisible());
    EXPECT_EQ(scenario(0).workload.concurrency, 64);
    EXPECT_THAT(textIn(window->inspector()), testing::HasSubstr("(concurrency) has no effect"));
    click(window->inspector(), "Clear the inputs");
    EXPECT_EQ(scenario(0).workload.concurrency, std::nullopt);
    EXPECT_THAT(textIn(window->inspector()), testing::Not(testing::HasSubstr("has no effect")));
}

TEST_F(InspectorTest, ALanguageModelHasABatteryOnlyOnADevice) {
    click(window->inspector(), "▸ More");
    EXPECT_FALSE(control<FieldControl>("battery_wh").isVisible());
    emit control<FieldControl>("workload").edited(std::string("on-device"));
    settle();
    EXPECT_TRUE(control<FieldControl>("battery_wh").isVisible());
    EXPECT_FALSE(control<FieldControl>("wake_up_ms").isVisible());
    type(control<FieldControl>("idle_w"), "7");
    EXPECT_DOUBLE_EQ(result(0).idlePower.system.value, 7.0 * static_cast<double>(*result(0).inputs.setup.devices));
}

TEST_F(InspectorTest, AnOperatorCanBeChosenUnderMore) {
    ASSERT_TRUE(window->files().open("example:smart-camera"));
    settle();
    click(window->inspector(), "▸ More");
    auto* list = control<FieldControl>("without_operators").findChild<QComboBox*>();
    const double before = result(0).throughput.value;
    QTest::keyClicks(list, "silu");
    settle();
    EXPECT_EQ(list->currentText(), "silu");
    EXPECT_LT(result(0).throughput.value, before);
}

TEST_F(InspectorTest, EveryControlHasANameAndIsReachedByTab) {
    click(window->inspector(), "▸ More");
    ASSERT_TRUE(QTest::qWaitFor([&] { return button(window->inspector(), "Source") != nullptr; }, kPatience));
    QSet<const QWidget*> reached;
    for (int press = 0; press < 200; ++press) {
        QTest::keyClick(QApplication::focusWidget(), Qt::Key_Tab);
        reached << QApplication::focusWidget();
    }
    for (const auto* control :
         window->inspector().findChildren<QWidget*>() + window->board().findChildren<QWidget*>()) {
        if (control->isVisible() && control->isEnabled() && (control->focusPolicy() & Qt::TabFocus) != 0) {
            const QString name = control->accessibleName() + control->property("text").toString();
            EXPECT_FALSE(name.isEmpty()) << control->metaObject()->className();
            // Advice may have arrived after the focus went by.
            EXPECT_TRUE(reached.contains(control) || control->parent()->objectName() == "advice") << qPrintable(name);
        }
    }
}

TEST_F(InspectorTest, AdviceAppliesInOneClick) {
    const double before = result(0).throughput.value;
    click(control<QWidget>("advice"), "");
    EXPECT_GT(result(0).throughput.value, before);
}

TEST_F(InspectorTest, ItFollowsTheSelectedCardAndGivesARefusalsReason) {
    pin(3, "devices", 1.0);
    QTest::mouseClick(&card(3), Qt::LeftButton, {}, {40, 15});
    EXPECT_EQ(control<QLabel>("why").text().toStdString(), result(3).refusal.value().reason.render());
}

} // namespace
} // namespace rafter
