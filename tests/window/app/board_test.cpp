#include "study/ready_made.h"
#include "tests/window/support/window_fixture.h"
#include "widgets/base/text.h"
#include "widgets/palette/palette.h"

#include <QAbstractItemModelTester>
#include <QLineEdit>
#include <QTabWidget>
#include <gmock/gmock.h>

namespace rafter {
namespace {

using testing::HasSubstr;
using testing::Not;

WorkloadItem readyItem(std::string_view name) {
    return {std::ranges::find(readyWorkloads(), name, [](const auto& ready) { return ready.workload.name; })->workload};
}

TEST_F(WindowTest, ACardShowsTheEnginesFigure) {
    EXPECT_THAT(textIn(card(0)), HasSubstr(toText(result(0).throughput.value).toStdString()));
    EXPECT_THAT(textIn(card(0)), HasSubstr("likely"));
    EXPECT_THAT(textIn(card(0)), HasSubstr("Needs " + toText(outcome(0).cost->fleet.devices).toStdString()));
    pin(3, "devices", 1.0);
    EXPECT_THAT(textIn(card(3)), HasSubstr("Does not fit"));
}

TEST_F(WindowTest, ADroppedDeviceBecomesTheSelectedCardWhereItFell) {
    dropOnBoard(card(1).pos() + QPoint(5, 5), DeviceItem{builtInDevice("nvidia-l4")});
    ASSERT_EQ(study().cards.size(), 5U);
    EXPECT_EQ(study().cards[1].hardware.device, "nvidia-l4");
    EXPECT_EQ(window->document().selectedCard(), study().cards[1].key);
    EXPECT_THAT(card(1).accessibleDescription().toStdString(), HasSubstr("Chat assistant"));
}

TEST_F(WindowTest, AnOwnDeviceTravelsWithTheStudy) {
    auto own = std::make_shared<Device>(*builtInDevice("nvidia-l4"));
    own->id = "mine";
    own->name = own->shortName = "<b>x";
    dropOnBoard({1, 1}, DeviceItem{own});
    EXPECT_THAT(study().devices, testing::Contains(own));
    EXPECT_THAT(textIn(card(0)), HasSubstr("<b>x"));
}

TEST_F(WindowTest, AWorkloadGoesOnOneCardOrOnAll) {
    dropOnBoard(card(1).geometry().center(), readyItem("Photo tagging"));
    EXPECT_EQ(study().cards[0].assignments.size(), 1U);
    EXPECT_EQ(study().cards[1].assignments.size(), 2U);
    EXPECT_THAT(textIn(card(0)), HasSubstr("is not on this card"));

    dropOnBoard(card(0).geometry().topRight() + QPoint(4, 20), readyItem("Photo tagging"));
    EXPECT_EQ(study().cards[0].assignments.size(), 2U);
    EXPECT_EQ(study().workloads.size(), 2U);

    click(card(0), "Chat assistant");
    EXPECT_EQ(study().current, study().workloads[0].key);
}

TEST_F(WindowTest, EachCardPreviewsADraggedWorkloadWithoutAnEdit) {
    const std::string before = textIn(card(0));
    window->board().beginDrag(readyItem("Photo tagging"));
    EXPECT_TRUE(QTest::qWaitFor([&] { return textIn(card(3)).find("Fits") != std::string::npos; }, kPatience));
    window->board().endDrag();
    EXPECT_EQ(textIn(card(0)), before);
    EXPECT_FALSE(window->document().isModified());
}

TEST_F(WindowTest, ARemedyWorksInOneClickAndIsUndone) {
    pin(3, "devices", 1.0);
    const Study before = study();
    click(card(3), toText(result(3).refusal.value().remedies.at(0).label));
    EXPECT_TRUE(result(3).fits());
    EXPECT_THAT(textIn(card(3)), Not(HasSubstr("Does not fit")));
    click(*window, "Undo");
    EXPECT_EQ(study(), before);
    click(*window, "Redo");
    EXPECT_TRUE(result(3).fits());
}

TEST_F(WindowTest, CardsAreMovedDuplicatedAndRemoved) {
    const Key first = card(0).key();
    dropOnBoard(card(2).geometry().topRight() + QPoint(-5, 5), CardItem{first});
    EXPECT_EQ(card(2).key(), first);

    card(2).setFocus();
    QTest::keyClick(&card(2), Qt::Key_Left, Qt::ControlModifier);
    settle();
    EXPECT_EQ(card(1).key(), first);
    QTest::keyClick(&card(1), Qt::Key_D, Qt::ControlModifier);
    settle();
    EXPECT_EQ(study().cards[2].hardware, study().cards[1].hardware);
    QTest::keyClick(&card(1), Qt::Key_Delete);
    settle();
    EXPECT_EQ(findCard(study(), first), nullptr);
    EXPECT_EQ(window->board().cards().size(), 4U);
}

TEST_F(WindowTest, EightCardsFitASmallScreenAndTheNinthIsRefused) {
    for (int added = 0; added < 5; ++added) {
        window->document().addToBoard(DeviceItem{builtInDevice("nvidia-l4")});
    }
    settle();
    ASSERT_EQ(window->board().cards().size(), 8U);
    EXPECT_THAT(window->notices().text("edit").toStdString(), HasSubstr("up to 8 cards"));
    EXPECT_EQ(window->size(), QSize(1366, 768));
    EXPECT_TRUE(window->board().rect().contains(card(7).geometry()));
    EXPECT_GT(window->tabs().height(), 350);
}

TEST_F(WindowTest, ThePaletteSearchesFiltersAndAddsWithEnterOrADoubleClick) {
    Palette& palette = window->itemPalette();
    PaletteList& list = palette.list();
    const QAbstractItemModelTester tester(list.model(), QAbstractItemModelTester::FailureReportingMode::Fatal);
    palette.showPage(Palette::Page::Hardware);
    ASSERT_TRUE(QTest::qWaitFor([&] { return !palette.isLoading(); }, kPatience));
    click(palette, "FPGA");
    ASSERT_GE(list.entries().size(), 3U);
    for (const PaletteEntry& entry : list.entries()) {
        EXPECT_EQ(std::get<DeviceItem>(entry.item).device->deviceClass, DeviceClass::Fpga);
    }

    click(palette, "All");
    auto* search = palette.findChild<QLineEdit*>();
    QTest::keyClicks(search, " sxm  H100");
    QTest::keyClick(search, Qt::Key_Return);
    ASSERT_EQ(study().cards.size(), 5U);
    EXPECT_THAT(study().cards[4].hardware.device, HasSubstr("h100-sxm"));

    const QPoint tile = list.visualItemRect(list.item(1)).center();
    QTest::mouseClick(list.viewport(), Qt::LeftButton, {}, tile);
    QTest::mouseDClick(list.viewport(), Qt::LeftButton, {}, tile);
    EXPECT_EQ(study().cards.size(), 6U);

    search->setText("b200");
    QTest::keyClick(search, Qt::Key_Return);
    EXPECT_EQ(study().cards.back().hardware.device, "nvidia-b200") << "not the GB200 that is listed first";
}

TEST_F(WindowTest, AHiddenTabHasNoShortcut) {
    for (const QAction* action : window->findChildren<QAction*>()) {
        EXPECT_TRUE(action->text() != "Training" || !action->isVisible());
        EXPECT_TRUE(action->text() != "Load" || action->isVisible());
    }
    QTest::keyClick(window.get(), Qt::Key_2, Qt::ControlModifier);
    EXPECT_EQ(window->tabs().tabText(window->tabs().currentIndex()), "Roofline") << "the second tab in sight";
}

TEST_F(WindowTest, EveryCardShowsItsChangeAgainstThePinnedBaseline) {
    window->evaluator().pinBaseline(card(0).key());
    const Amount change(outcome(1).cost->fleet.ratePerDevice / outcome(0).cost->fleet.ratePerDevice - 1, Unit::Change);
    EXPECT_THAT(textIn(card(0)), HasSubstr("±0%"));
    EXPECT_THAT(textIn(card(1)), HasSubstr(toText(change).toStdString()));
    click(*window, "Unpin");
    EXPECT_THAT(textIn(card(0)), Not(HasSubstr("±0%")));
}

} // namespace
} // namespace rafter
