#include "hardware/text_file.h"
#include "tests/support/portable.h"
#include "tests/window/support/window_fixture.h"
#include "widgets/inspector/inspector.h"
#include "widgets/load/load_tab.h"
#include "widgets/load/simulation_page.h"

#include <QLabel>
#include <QTabWidget>
#include <gmock/gmock.h>

namespace rafter {
namespace {

class LoadTabTest : public WindowTest {
protected:
    void dropTrace(std::string_view text) {
        const QString path = folder.filePath("log.csv");
        ASSERT_TRUE(writeFileAtomically(path.toStdString(), text));
        QMimeData data;
        data.setUrls({QUrl::fromLocalFile(path)});
        drop(*window, card(0).mapTo(window.get(), card(0).rect().center()), data);
    }

    [[nodiscard]] const DataTable& tails() const {
        return window->findChild<SimulationPage*>()->tablePanel("tails").table();
    }
};

TEST_F(LoadTabTest, ADroppedTraceIsSimulatedAndCanBeUndone) {
    dropTrace("time,input,output\n0,700,100\n1,900,300\n");
    ASSERT_TRUE(QTest::qWaitFor([&] { return !tails().rows.empty(); }, kPatience));
    EXPECT_EQ(result(0).inputs.workload.inputTokens, 800);
    EXPECT_THAT(textIn(window->inspector()), testing::HasSubstr("“log.csv”: 2 requests"));
    EXPECT_THAT(textIn(card(0)), testing::HasSubstr("“Trace” is now"));
    EXPECT_FALSE(window->inspector().findChild<QWidget*>("input_tokens")->isVisible());
    window->document().undoStack().undo();
    EXPECT_EQ(result(0).inputs.workload.inputTokens, 1000);
}

TEST_F(LoadTabTest, ABadTraceIsNamedAndChangesNothing) {
    dropTrace("time,input,output\n0,700,100\n1,many,300\n");
    ASSERT_TRUE(QTest::qWaitFor([&] { return !window->notices().text("trace").isEmpty(); }, kPatience));
    EXPECT_THAT(window->notices().text("trace").toStdString(), testing::HasSubstr("log.csv:3: input"));
    EXPECT_FALSE(window->document().isModified());
}

TEST_F(LoadTabTest, ASimulationCanBeCancelledAndStartedAgain) {
    auto* tab = window->findChild<LoadTab*>();
    window->tabs().setCurrentWidget(tab);
    settle();
    tab->showPage("tails");
    ASSERT_NE(button(*tab, "Cancel"), nullptr);
    button(*tab, "Cancel")->click();
    settle();
    EXPECT_TRUE(tails().rows.empty());
    click(*tab, "Simulate");
    EXPECT_TRUE(QTest::qWaitFor([&] { return !tails().rows.empty(); }, kPatience));
}

TEST_F(LoadTabTest, ACardDrawsItsSeparatePools) {
    const auto* strip = card(0).findChild<QWidget*>("pool-strip");
    EXPECT_FALSE(strip->isVisible());
    pin(0, "pools", std::string("separate"));
    EXPECT_TRUE(strip->isVisible());
    EXPECT_THAT(strip->accessibleName().toStdString(),
                HasMatch("Prefill: [0-9]+ × H100[\\s\\S]*Decode: [0-9]+ × H100"));
}

TEST_F(LoadTabTest, ACardCountsEachKindOfChipInItsPools) {
    pin(0, "prefill_device", std::string("nvidia-b200"));
    pin(0, "prefill_devices", 2.0);
    pin(0, "decode_devices", 3.0);
    const QList<QLabel*> labels = card(0).findChildren<QLabel*>();
    EXPECT_TRUE(std::ranges::any_of(labels, [](const QLabel* label) {
        return label->isVisible() && label->text().contains("H100 SXM + 2 × B200");
    }));
}

TEST_F(LoadTabTest, UsersAndAPercentileCanBeGivenWhereADemandAndALoadArePlanned) {
    ASSERT_TRUE(scenario(0).workload.targets.demand);
    window->inspector().findChild<QAbstractButton*>("traffic")->click();
    auto* users = window->inspector().findChild<QWidget*>("users");
    ASSERT_TRUE(users->isVisible());
    EXPECT_TRUE(window->inspector().findChild<QWidget*>("ttft_percentile")->isVisible());
    QTest::keyClicks(users->focusProxy(), "200k");
    QTest::keyClick(users->focusProxy(), Qt::Key_Return);
    settle();
    EXPECT_EQ(scenario(0).workload.targets.users, 200'000);
    EXPECT_FALSE(scenario(0).workload.targets.demand);
    pin(0, "workload", std::string("on-device"));
    EXPECT_FALSE(users->isVisible());
}

} // namespace
} // namespace rafter
