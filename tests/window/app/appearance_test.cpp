#include "app/window/appearance.h"
#include "tests/window/support/window_fixture.h"
#include "widgets/base/label.h"
#include "widgets/base/text.h"
#include "widgets/charts/chart_panel.h"
#include "widgets/inspector/inspector.h"

#include <QAction>
#include <QTabWidget>

namespace rafter {
namespace {

class AppearanceTest : public WindowTest {
protected:
    void TearDown() override {
        WindowTest::TearDown();
        applyLook();
    }

    void choose(const QString& text) {
        for (QAction* action : window->findChildren<QAction*>()) {
            if (action->text().remove('&') == text) {
                action->trigger();
                return settle();
            }
        }
        FAIL() << qPrintable(text);
    }

    [[nodiscard]] std::map<QWidget*, int> fontSizes() const {
        std::map<QWidget*, int> sizes;
        for (auto* label : card(0).findChildren<QLabel*>()) {
            sizes[label] = label->font().pixelSize();
        }
        return sizes;
    }
};

TEST_F(AppearanceTest, HiddenResultsShowNowhereUntilRevealed) {
    const std::string figure = toText(result(0).throughput.value).toStdString();
    ASSERT_NE(textIn(card(0)).find(figure), std::string::npos);
    window->setResultsHidden(true);
    for (const char* telling : {figure.c_str(), "likely", "Does not fit", "-bound", "WHY"}) {
        EXPECT_EQ(textIn(*window).find(telling), std::string::npos) << telling;
        EXPECT_FALSE(card(0).accessibleDescription().contains(telling)) << telling;
    }
    for (int tab = 0; tab < window->tabs().count(); ++tab) {
        window->tabs().setCurrentIndex(tab);
        EXPECT_FALSE(window->tabs().currentWidget()->isVisible());
    }
    EXPECT_NE(button(window->inspector(), "FP8"), nullptr);

    click(window->tabs(), "Reveal");
    EXPECT_FALSE(window->resultsHidden());
    EXPECT_NE(textIn(card(0)).find(figure), std::string::npos);
    EXPECT_TRUE(window->tabs().currentWidget()->isVisible());
}

TEST_F(AppearanceTest, PresentationEnlargesAllTypeAndGoesBackExactly) {
    window->resize(1920, 1080);
    settle();
    const auto usual = fontSizes();
    const int height = card(0).height();
    choose("Presentation mode");
    for (const auto& [label, size] : fontSizes()) {
        EXPECT_GE(size, 1.2 * usual.at(label));
    }
    EXPECT_GT(card(0).height(), height);
    choose("Presentation mode");
    EXPECT_EQ(fontSizes(), usual);
    EXPECT_EQ(card(0).height(), height);
}

TEST_F(AppearanceTest, TheThemeSwitchesAtOnceAndIsRemembered) {
    EXPECT_EQ(savedLook().shade, Shade::System);
    choose("Dark");
    EXPECT_EQ(savedLook().shade, Shade::Dark);
    for (const auto* label : window->findChildren<QLabel*>()) {
        EXPECT_GT(label->palette().color(QPalette::WindowText).lightness(), 128) << qPrintable(label->text());
    }
    const QImage chart = window->tabs().currentWidget()->findChild<ChartWidget*>()->grab().toImage();
    EXPECT_EQ(chart.pixelColor(0, 0), Theme::dark().surface);
    EXPECT_FALSE(Theme::paper().isDark());
    choose("Light");
    EXPECT_EQ(window->palette().color(QPalette::Window), Theme::paper().surface);
}

} // namespace
} // namespace rafter
