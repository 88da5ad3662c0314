#include "study/ready_made.h"
#include "tests/window/support/window_fixture.h"
#include "widgets/charts/chart_panel.h"
#include "widgets/charts/data_table_view.h"
#include "widgets/charts/table_panel.h"
#include "widgets/inspector/inspector.h"
#include "widgets/palette/palette.h"

#include <QAccessible>
#include <QComboBox>
#include <QFileDialog>
#include <QFocusFrame>
#include <QLabel>
#include <QMenuBar>
#include <QPointer>
#include <QTabWidget>
#include <set>

namespace rafter {
namespace {

class AccessTest : public WindowTest {
protected:
    /// As a screen reader would say it. A list's current choice is not its name.
    static QString spokenName(QWidget& control) {
        const QAccessibleInterface* spoken = QAccessible::queryAccessibleInterface(&control);
        if (qobject_cast<QComboBox*>(&control) == nullptr || !control.accessibleName().isEmpty()) {
            return spoken->text(QAccessible::Name);
        }
        const auto labels = spoken->relations(QAccessible::Label);
        return labels.isEmpty() ? QString() : labels.front().first->text(QAccessible::Name);
    }

    void expectNames(const QWidget& top) {
        for (auto* control : top.findChildren<QWidget*>()) {
            if ((control->focusPolicy() & Qt::TabFocus) == 0 || control->focusProxy() != nullptr ||
                !control->isVisible() || !control->isEnabled() || control->window() != &top ||
                !named.insert(control).second) {
                continue;
            }
            QString path;
            for (const QObject* outer = control; outer != nullptr; outer = outer->parent()) {
                path += QString(" < ") + outer->metaObject()->className();
            }
            EXPECT_TRUE(
                std::ranges::any_of(spokenName(*control), [](QChar letter) { return letter.isLetterOrNumber(); }))
                << "No accessible name:" << qPrintable(path);
        }
    }

    void expectTables(const QWidget& top) {
        for (auto* panel : top.findChildren<ViewPanel*>()) {
            auto* toggle = panel->findChild<QAbstractButton*>("asTable");
            if (!panel->isVisible() || qobject_cast<TablePanel*>(panel) != nullptr) {
                continue;
            }
            ASSERT_NE(toggle, nullptr) << qPrintable(panel->accessibleName());
            if (toggle->isEnabled()) {
                toggle->click();
                const auto* table = panel->findChild<DataTableView*>();
                EXPECT_TRUE(table->isVisible() && table->model()->rowCount() > 0)
                    << qPrintable(panel->accessibleName());
                toggle->click();
                ++tables;
            }
        }
        for (const auto* chart : top.findChildren<ChartWidget*>()) {
            EXPECT_NE(qobject_cast<ChartPanel*>(chart->parentWidget()), nullptr);
        }
    }

    /// The window as it is, and with each page of its tabs and segmented choosers of pages.
    void inspect(const QWidget& top) {
        named.clear();
        const auto look = [&] {
            // Some charts are worked out in the background.
            QTest::qWait(30);
            expectNames(top);
            expectTables(top);
        };
        look();
        for (auto* tabs : top.findChildren<QTabWidget*>()) {
            for (int tab = 0; tabs->isVisible() && tab < tabs->count(); ++tab) {
                if (!tabs->isTabVisible(tab)) {
                    continue;
                }
                tabs->setCurrentIndex(tab);
                look();
                for (QAbstractButton* page : pageButtons(*tabs->currentWidget())) {
                    page->click();
                    look();
                }
            }
        }
    }

    static QList<QAbstractButton*> pageButtons(const QWidget& tab) {
        auto buttons = tab.findChildren<QAbstractButton*>();
        buttons.removeIf([](const QAbstractButton* found) {
            const QWidget* outer = found->parentWidget()->parentWidget();
            return !found->isVisible() || found->property("role") != "segment" || !outer->inherits("rafter::StudyView");
        });
        return buttons;
    }

    void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {}) {
        QTest::keyClick(window->windowHandle(), key, modifiers);
        settle();
    }

    void type(const QString& text) {
        QTest::keyClicks(QApplication::focusWidget(), text);
        settle();
    }

    std::set<const QWidget*> named;
    int tables = 0;
};

TEST_F(AccessTest, EveryControlOfTheWindowHasANameAndEveryChartATable) {
    click(window->inspector(), "▸");
    // Between them they have every tab.
    for (const char* example : {"chat-service", "pretraining", "smart-camera"}) {
        SCOPED_TRACE(example);
        Study shown = exampleStudy(example).value();
        shown.cards.resize(2);
        window->document().reset(shown);
        settle();
        inspect(*window);
        window->itemPalette().showPage(Palette::Page::Hardware);
    }
    EXPECT_GT(tables, 30);
}

TEST_F(AccessTest, SoHasEveryDialog) {
    std::set<QString> seen;
    const auto inspectOpenDialogs = [&] {
        std::vector<QPointer<QDialog>> dialogs;
        for (QWidget* top : QApplication::topLevelWidgets()) {
            dialogs.emplace_back(qobject_cast<QDialog*>(top));
        }
        for (const QPointer<QDialog>& dialog : dialogs) {
            if (dialog != nullptr && dialog->isVisible()) {
                SCOPED_TRACE(qPrintable(dialog->windowTitle()));
                if (qobject_cast<QFileDialog*>(dialog.data()) == nullptr && seen.insert(dialog->windowTitle()).second) {
                    inspect(*dialog);
                }
                dialog->reject();
            }
        }
    };
    QList<QAction*> actions = card(0).actions().mid(0, card(0).actions().size() - 5);
    for (const Menu place : {Menu::Export, Menu::Tools, Menu::Help}) {
        actions += window->menu(place).actions();
    }
    for (QAction* action : actions) {
        const bool isInFileMenu = window->menu(Menu::Export).actions().contains(action);
        if (action->isEnabled() && action->menu() == nullptr && (!isInFileMenu || action->text().endsWith(u'…'))) {
            // A modal dialog is inspected from within its own event loop.
            QTimer timer;
            timer.callOnTimeout(inspectOpenDialogs);
            timer.start(20);
            action->trigger();
            timer.stop();
            inspectOpenDialogs();
        }
    }
    inspect(*window);
    EXPECT_GE(seen.size(), 10U);
}

TEST_F(AccessTest, TheMainJobNeedsNoMouse) {
    ASSERT_TRUE(QTest::qWaitFor([&] { return !window->itemPalette().isLoading(); }, kPatience));
    press(Qt::Key_N, Qt::ControlModifier);
    ASSERT_TRUE(study().cards.empty());
    for (const char* device : {"H100 SXM", "L40S"}) {
        press(Qt::Key_H, Qt::ControlModifier);
        type(device);
        press(Qt::Key_Return);
    }
    ASSERT_EQ(study().cards.size(), 2U);
    EXPECT_EQ(settled()->cards[0].device->name, "NVIDIA H100 SXM");

    press(Qt::Key_F6);
    press(Qt::Key_Left);
    press(Qt::Key_Right);
    EXPECT_EQ(window->findChild<QFocusFrame*>()->widget(), &card(1));
    press(Qt::Key_F, Qt::ControlModifier);
    type("chat assistant");
    press(Qt::Key_Return, Qt::ShiftModifier);
    EXPECT_TRUE(settled()->cards[0].outcomes.empty());
    ASSERT_EQ(settled()->cards[1].outcomes.size(), 1U);

    press(Qt::Key_F8);
    for (int step = 0; step < 15 && QApplication::focusWidget() != button(window->inspector(), "FP8"); ++step) {
        press(Qt::Key_Tab);
    }
    press(Qt::Key_Space);
    EXPECT_EQ(scenario(1).setup.weights, Format::Fp8);

    press(Qt::Key_PageDown, Qt::ControlModifier);
    EXPECT_EQ(window->tabs().tabText(window->tabs().currentIndex()), "Roofline");

    bool reportOffered = false;
    QTimer timer;
    timer.callOnTimeout([&] {
        if (QWidget* dialog = QApplication::activeModalWidget()) {
            reportOffered = dialog->inherits("rafter::ReportDialog");
            QTest::keyClick(dialog, Qt::Key_Escape);
        }
    });
    timer.start(20);
    press(Qt::Key_P, Qt::ControlModifier);
    EXPECT_TRUE(reportOffered);
}

TEST_F(AccessTest, TabReachesEveryControlAndARingShowsWhich) {
    // Advice and the nearest measurement arrive later, and bring links of their own.
    ASSERT_TRUE(QTest::qWaitFor(
        [&] {
            return button(*window->findChild<QWidget*>("advice"), "") != nullptr &&
                   !window->findChild<QLabel*>("nearest")->text().isEmpty();
        },
        kPatience));
    std::set<QWidget*> reached;
    press(Qt::Key_Tab);
    while (reached.insert(QApplication::focusWidget()).second) {
        const auto* ring = window->findChild<QFocusFrame*>();
        EXPECT_TRUE(ring->isVisible() && ring->widget() == QApplication::focusWidget());
        press(Qt::Key_Tab);
    }
    for (auto* control : window->findChildren<QWidget*>()) {
        if ((control->focusPolicy() & Qt::TabFocus) != 0 && control->isVisible() && control->isEnabled() &&
            control->focusProxy() == nullptr) {
            EXPECT_TRUE(reached.contains(control)) << qPrintable(spokenName(*control));
        }
    }
}

TEST_F(AccessTest, NoTwoActionsShareAShortcut) {
    std::set<QKeySequence> taken;
    for (const QAction* action : window->findChildren<QAction*>()) {
        for (const QKeySequence& keys : action->shortcuts()) {
            EXPECT_TRUE(action->shortcutContext() != Qt::WindowShortcut || taken.insert(keys).second)
                << qPrintable(action->text());
        }
    }
}

} // namespace
} // namespace rafter
