#include "tests/window/support/window_fixture.h"

namespace rafter {
namespace {

/// Results arrive through the event loop, so a window that is still unsettled after a call has not waited in it.
class WaitingTest : public WindowTest {
protected:
    Key addCard(const std::string& device) {
        window->document().addToBoard(DeviceItem{builtInDevice(device)});
        return study().cards.back().key;
    }

    [[nodiscard]] bool jobsEnd() const {
        return QTest::qWaitFor([&] { return !window->evaluator().owesResults(); }, kPatience);
    }
};

TEST_F(WaitingTest, APinKeepsTheCardAsItWasAtTheClick) {
    window->evaluator().pinBaseline(addCard("nvidia-l4"));
    EXPECT_FALSE(window->evaluator().isSettled());
    window->document().undoStack().undo();
    ASSERT_TRUE(jobsEnd());
    ASSERT_NE(settled()->baseline, nullptr);
    EXPECT_EQ(settled()->baseline->device->id, "nvidia-l4");
    EXPECT_EQ(settled()->cards.size(), 4U);
}

TEST_F(WaitingTest, APinThatWaitsDoesNotReachTheNextStudy) {
    window->evaluator().pinBaseline(addCard("nvidia-l4"));
    window->document().reset({});
    ASSERT_TRUE(jobsEnd());
    EXPECT_EQ(settled()->baseline, nullptr);
}

TEST_F(WaitingTest, ResultsAreThoseOfTheStudyAsItWasAtTheClick) {
    addCard("nvidia-l4");
    std::size_t cards = 0;
    window->evaluator().withResults([&](const auto& evaluation) { cards = evaluation->cards.size(); });
    EXPECT_EQ(cards, 0U);
    window->document().reset({});
    ASSERT_TRUE(jobsEnd());
    EXPECT_EQ(cards, 5U);
}

TEST_F(WaitingTest, ResultsThatAreOwedArriveWithTheirBaselineBeforeTheWindowCloses) {
    window->evaluator().pinBaseline(card(0).key());
    addCard("nvidia-l4");
    std::shared_ptr<const Evaluation> results;
    window->evaluator().withResults([&](const auto& evaluation) { results = evaluation; });
    window->document().undoStack().setClean();
    EXPECT_EQ(results, nullptr);
    ASSERT_TRUE(window->close());
    ASSERT_NE(results, nullptr);
    EXPECT_NE(results->baseline, nullptr);
}

TEST_F(WaitingTest, EventsGoOnWhileAStudyIsSavedOrOpened) {
    const QString path = folder.filePath("a.rafter");
    int events = 0;
    QTimer::singleShot(0, window.get(), [&] { ++events; });
    ASSERT_TRUE(window->files().saveTo(path));
    EXPECT_EQ(events, 1);
    QTimer::singleShot(0, window.get(), [&] { ++events; });
    ASSERT_TRUE(window->files().open(path));
    EXPECT_EQ(events, 2);
}

TEST_F(WaitingTest, AChangeDuringASaveStaysUnsaved) {
    QTimer::singleShot(0, window.get(), [&] { addCard("nvidia-l4"); });
    EXPECT_FALSE(window->files().saveTo(folder.filePath("a.rafter")));
    EXPECT_TRUE(window->isWindowModified());
    EXPECT_TRUE(window->notices().text("file").contains("Save it again"));
}

} // namespace
} // namespace rafter
