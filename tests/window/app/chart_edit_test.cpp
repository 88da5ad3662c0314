#include "tests/support/portable.h"
#include "tests/window/support/window_fixture.h"
#include "widgets/base/look.h"
#include "widgets/inspector/inspector.h"
#include "widgets/palette/palette.h"

#include <QLineEdit>
#include <QTabWidget>
#include <gmock/gmock.h>

namespace rafter {
namespace {

class ChartEditTest : public WindowTest {
protected:
    void TearDown() override {
        WindowTest::TearDown();
        applyLook();
    }

    [[nodiscard]] ChartPanel& panel(const char* view) const {
        return *window->tabs().currentWidget()->findChild<ChartPanel*>(view);
    }
    [[nodiscard]] ChartWidget& roofline() const { return panel("roofline").widget(); }

    void drag(Grip grip, QPoint step) {
        QPoint at = roofline().positionOf(firstGrip(roofline().chart(), grip).value().at).toPoint();
        QTest::mousePress(&roofline(), Qt::LeftButton, {}, at);
        for (int move = 0; move < 3; ++move) {
            QTest::mouseMove(&roofline(), at += step);
            settle();
        }
        QTest::mouseRelease(&roofline(), Qt::LeftButton, {}, at);
    }

    void press(Qt::Key key) {
        QTest::keyClick(window.get(), key);
        settle();
        settle();
    }
};

TEST_F(ChartEditTest, AChartFillsTheWorkAreaAndComesBack) {
    const QSize small = roofline().size();
    QTest::mouseDClick(&roofline(), Qt::LeftButton, {}, {2, 2});
    EXPECT_TRUE(QTest::qWaitFor([&] { return roofline().height() > 2.5 * small.height(); }, kPatience));
    EXPECT_FALSE(panel("flexibility").isVisible());
    press(Qt::Key_F2);
    press(Qt::Key_F4);
    EXPECT_GT(roofline().width(), 1280);
    for (const Qt::Key key : {Qt::Key_F2, Qt::Key_F4, Qt::Key_F3}) {
        press(key);
    }
    EXPECT_TRUE(QTest::qWaitFor([&] { return roofline().size() == small; }, kPatience));
}

TEST_F(ChartEditTest, ADraggedRoofIsOneUndoStepAndAWhatIfOnStillAxes) {
    press(Qt::Key_F3);
    const Study before = study();
    const QPointF corner = roofline().positionOf({100, 100});
    drag(Grip::Slope, {0, -6});
    EXPECT_GT(scenario(0).hardware.bandwidth, BytesPerSecond(3.35e12));
    EXPECT_EQ(window->document().undoStack().count(), 1);
    EXPECT_EQ(roofline().positionOf({100, 100}), corner);
    EXPECT_FALSE(roofline().chart().lines.front().before.empty());
    EXPECT_THAT(textIn(card(0)), testing::AllOf(testing::HasSubstr("what-if"), testing::HasSubstr("× the bandwidth")));
    window->document().undoStack().undo();
    EXPECT_EQ(study(), before);
}

TEST_F(ChartEditTest, EachDragHasItsKeys) {
    const Count planned = result(0).inputs.workload.concurrency.value();
    press(Qt::Key_F3);
    ASSERT_TRUE(roofline().hasFocus());
    QTest::keyClick(&roofline(), Qt::Key_Left, Qt::ShiftModifier);
    EXPECT_LT(scenario(0).workload.concurrency.value(), planned);
    QTest::keyClick(&roofline(), Qt::Key_Up, Qt::ShiftModifier);
    EXPECT_GT(scenario(0).hardware.peakFactor, 1);
    QTest::keyClick(&roofline(), Qt::Key_Down, Qt::ControlModifier);
    EXPECT_LT(scenario(0).hardware.bandwidth.value(), BytesPerSecond(3.35e12));
}

TEST_F(ChartEditTest, AnEditLeavesAGhostOnEachChartAlsoIfItWasOutOfSight) {
    const ChartSpan axis = fittedRange(roofline().chart(), ChartDirection::Y);
    window->setResultsHidden(true);
    pin(0, "weights", std::string("fp8"));
    window->setResultsHidden(false);
    settle();
    EXPECT_EQ(fittedRange(roofline().chart(), ChartDirection::Y).high, axis.high);
    EXPECT_TRUE(roofline().chart().points.front().before);
    EXPECT_TRUE(panel("tops-per-watt").chart().bars.front().before);
    EXPECT_TRUE(panel("flexibility").chart().points.front().before);
    window->evaluator().forgetBefore();
    EXPECT_FALSE(roofline().chart().points.front().before);
}

TEST_F(ChartEditTest, MarksGlideUnlessTheUserAsksForLess) {
    bool glided = false;
    QObject::connect(&window->evaluator(), &Evaluator::evaluated, &roofline(),
                     [&] { glided = roofline().isGliding(); });
    pin(0, "weights", std::string("fp8"));
    EXPECT_TRUE(glided);
    applyLook({.moves = false});
    pin(0, "weights", std::string("bf16"));
    EXPECT_FALSE(glided);
}

TEST_F(ChartEditTest, AClickOnTheLoadCurvePinsThatLoad) {
    window->tabs().setCurrentWidget(window->tabs().findChild<StudyView*>("load"));
    settle();
    ChartWidget& chart = panel("load-throughput").widget();
    const ChartXy at = firstGrip(chart.chart(), Grip::Click).value().at;
    QTest::mouseClick(&chart, Qt::LeftButton, {}, chart.positionOf(at).toPoint());
    EXPECT_EQ(scenario(0).workload.concurrency, 1);
}

TEST_F(ChartEditTest, EightCardsAreRowsWithTheirBadgesOverAReadableChart) {
    for (const char* device : {"amd-mi300x", "nvidia-a100-sxm-80gb", "intel-gaudi-3", "nvidia-rtx-pro-6000"}) {
        window->document().addToBoard(DeviceItem{builtInDevice(device)});
    }
    settle();
    for (const CardWidget* row : window->board().cards()) {
        EXPECT_THAT(textIn(*row), HasMatch("\n(GPU|TPU|CPU|ASIC)\n"));
        for (const auto* label : row->findChildren<QLabel*>()) {
            const QString first = label->text().section(" · ", 0, 0);
            EXPECT_TRUE(!label->isVisible() || label->fontMetrics().horizontalAdvance(first) <= label->width())
                << qPrintable(first);
        }
    }
    EXPECT_GT(roofline().height(), 170);
}

TEST_F(ChartEditTest, WhatDefinesAWorkloadIsInSight) {
    for (const char* key : {"model", "input_tokens", "output_tokens", "demand", "max_ttft_ms", "max_tpot_ms"}) {
        EXPECT_FALSE(window->inspector().findChild<QWidget*>(key)->visibleRegion().isEmpty()) << key;
    }
}

TEST_F(ChartEditTest, ThePaletteFoldsItsGroupsUnlessItIsSearched) {
    Palette& palette = window->itemPalette();
    ASSERT_TRUE(QTest::qWaitFor([&] { return !palette.isLoading(); }, kPatience));
    PaletteList& list = palette.list();
    const auto row = [&](const char* text) {
        return list.findItems(text, Qt::MatchCaseSensitive | Qt::MatchFixedString).at(0);
    };
    EXPECT_FALSE(row("Chat assistant")->isHidden());
    EXPECT_TRUE(row("Live captions")->isHidden());
    list.setCurrentItem(row("SPEECH"));
    QTest::keyClick(&list, Qt::Key_Return);
    EXPECT_FALSE(row("Live captions")->isHidden());
    palette.findChild<QLineEdit*>()->setText("robot");
    EXPECT_FALSE(row("Robot policy")->isHidden());
}

TEST_F(ChartEditTest, ThePaletteFindsThingsByWhatTheyAreFor) {
    Palette& palette = window->itemPalette();
    ASSERT_TRUE(QTest::qWaitFor([&] { return !palette.isLoading(); }, kPatience));
    auto* search = palette.findChild<QLineEdit*>();
    for (const auto& [words, model] : {std::pair{"speech", "whisper-large-v3"},
                                       {"video gen", "wan2.1-14b"},
                                       {"embeddings", "bge-large"},
                                       {"rag", "llama-3-70b"},
                                       {"mixtral", "mixtral-8x22b"},
                                       {"llama 3 8b", "llama-3-8b"}}) {
        search->setText(words);
        QTest::keyClick(search, Qt::Key_Return);
        EXPECT_EQ(scenario(0).workload.model, model) << words;
        EXPECT_NE(scenario(0).workload.kind, WorkloadKind::Training) << words;
    }
    EXPECT_EQ(findWorkload(study(), study().current.value())->name, "Llama 3 8B") << "the exact match, not the first";
    palette.showPage(Palette::Page::Hardware);
    for (const auto& [words, device] :
         {std::pair{"h200", "nvidia-h200-sxm"}, {"h100", "nvidia-h100-sxm"}, {"groq", "groq-lpu"}}) {
        search->setText(words);
        QTest::keyClick(search, Qt::Key_Return);
        EXPECT_EQ(study().cards.back().hardware.device, device);
    }
}

} // namespace
} // namespace rafter
