#include "app/window/language.h"
#include "study/ready_made.h"
#include "tests/window/support/window_fixture.h"
#include "widgets/base/look.h"
#include "widgets/lesson/lesson_list.h"
#include "widgets/palette/palette.h"

#include <QAction>
#include <QMenu>
#include <QTabWidget>

namespace rafter {
namespace {

constexpr QSize kSmallScreen(1280, 720);

class SmallScreenTest : public WindowTest, public testing::WithParamInterface<Language> {
protected:
    void SetUp() override {
        ASSERT_TRUE(useLanguage(GetParam().code));
        WindowTest::SetUp();
    }

    void TearDown() override {
        WindowTest::TearDown();
        applyLook();
        ASSERT_TRUE(useLanguage("en"));
    }

    /// By its keys, which are the same in every language.
    void trigger(const QKeySequence& keys) {
        const QList<QAction*> actions = window->findChildren<QAction*>();
        (*std::ranges::find(actions, keys, &QAction::shortcut))->trigger();
        settle();
    }

    void expectFits(const char* state) {
        SCOPED_TRACE(state);
        window->resize(kSmallScreen);
        settle();
        EXPECT_EQ(window->size(), kSmallScreen);
        EXPECT_GE(window->tabs().height(), 300);
        for (const QMenu* menu : {&window->menu(Menu::View), &window->menu(Menu::GoTo)}) {
            EXPECT_LE(menu->sizeHint().height(), kSmallScreen.height());
            EXPECT_LT(menu->sizeHint().width(), kSmallScreen.width() / 2) << "it has broken into columns";
        }
        for (const QWidget* shown : QApplication::topLevelWidgets()) {
            const QSize least = shown->minimumSizeHint().expandedTo(shown->minimumSize());
            EXPECT_TRUE(!shown->isVisible() || least.boundedTo(kSmallScreen) == least)
                << shown->metaObject()->className() << " needs " << least.width() << " × " << least.height();
        }
    }
};

TEST_P(SmallScreenTest, NoModeOutgrowsIt) {
    for (const Look look : {Look{Shade::Light, 1}, Look{Shade::Dark, 1.25}}) {
        SCOPED_TRACE(look.scale);
        applyLook(look);
        window->document().reset(exampleStudy("chat-service").value());
        window->evaluator().pinBaseline(study().cards.front().key);
        for (int tab = 0; tab < window->tabs().count(); ++tab) {
            window->tabs().setCurrentIndex(tab);
            expectFits("a tab, with a baseline");
        }
        window->tabs().setCurrentIndex(0);
        for (int added = 0; added < 5; ++added) {
            window->document().addToBoard(DeviceItem{builtInDevice("nvidia-l4")});
        }
        expectFits("eight cards and a notice");
        window->document().undoStack().setClean();
        trigger(Qt::CTRL | Qt::Key_L);
        expectFits("the list of lessons");
        auto* lessons = window->findChild<LessonList*>();
        emit lessons->chosen(0);
        ASSERT_TRUE(QTest::qWaitFor([&] { return !lessons->isVisible(); }, kPatience));
        expectFits("a lesson");
        window->itemPalette().show();
        expectFits("a lesson and the palette");
    }
    for (const QKeySequence& keys :
         {QKeySequence(Qt::CTRL | Qt::Key_K), QKeySequence(Qt::CTRL | Qt::Key_G), QKeySequence(Qt::CTRL | Qt::Key_E)}) {
        trigger(keys);
    }
    expectFits("the catalog, the glossary and the working");
}

INSTANTIATE_TEST_SUITE_P(Languages, SmallScreenTest, testing::ValuesIn(languages().begin(), languages().end()),
                         [](const auto& each) { return std::string(each.param.code); });

} // namespace
} // namespace rafter
