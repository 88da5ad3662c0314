#include "app/window/appearance.h"

#include "app/window/main_window.h"

#include <QActionGroup>
#include <QEvent>
#include <QMenu>
#include <QSettings>

namespace rafter {
namespace {

constexpr auto kThemeSetting = "window/theme";
constexpr auto kLessMotionSetting = "window/lessMotion";
/// By Shade.
constexpr std::array kShadeNames{"system", "light", "dark"};

/// As large as still leaves room for the palette, four cards and the inspector.
double presentationScale(const QWidget& window) {
    return window.width() >= 1800 ? 1.5 : 1.25;
}

class Appearance : public QObject {
public:
    explicit Appearance(MainWindow& shell) : QObject(&shell), m_shell(shell) {
        shell.menu(Menu::View).addSeparator();
        addThemes();
        QAction* calm = shell.addAction(Menu::View, MainWindow::tr("Less &motion"), {}, [this] {
            QSettings().setValue(kLessMotionSetting, savedLook().moves);
            apply();
        });
        calm->setCheckable(true);
        calm->setChecked(!savedLook().moves);
        m_presenting =
            shell.addAction(Menu::View, MainWindow::tr("&Presentation mode"), Qt::Key_F5, [this] { apply(); });
        m_presenting->setCheckable(true);
        m_presenting->setChecked(Theme::screen().scale > 1);
        QAction* hide = shell.addAction(Menu::View, MainWindow::tr("Hide the &results"), Qt::CTRL | Qt::Key_R,
                                        [&shell] { shell.setResultsHidden(!shell.resultsHidden()); });
        hide->setCheckable(true);
        connect(&shell, &MainWindow::resultsHiddenChanged, hide, &QAction::setChecked);
        shell.addAction(Menu::View, MainWindow::tr("&Full screen"), Qt::Key_F11,
                        [&shell] { shell.setWindowState(shell.windowState() ^ Qt::WindowFullScreen); });
        shell.installEventFilter(this);
    }

protected:
    bool eventFilter(QObject*, QEvent* event) override {
        const bool isOtherScale = event->type() == QEvent::Resize && m_presenting->isChecked() &&
                                  Theme::screen().scale != presentationScale(m_shell);
        if (isOtherScale || (event->type() == QEvent::ThemeChange && savedLook().shade == Shade::System)) {
            QMetaObject::invokeMethod(this, &Appearance::apply, Qt::QueuedConnection);
        }
        return false;
    }

private:
    void addThemes() {
        QMenu* menu = m_shell.menu(Menu::View).addMenu(MainWindow::tr("&Theme"));
        auto* group = new QActionGroup(menu);
        const std::array texts{MainWindow::tr("Follow the &system"), MainWindow::tr("&Light"), MainWindow::tr("&Dark")};
        for (std::size_t shade = 0; shade < texts.size(); ++shade) {
            QAction* action = menu->addAction(texts[shade], this, [this, shade] {
                QSettings().setValue(kThemeSetting, kShadeNames[shade]);
                apply();
            });
            action->setCheckable(true);
            action->setChecked(savedLook().shade == static_cast<Shade>(shade));
            group->addAction(action);
        }
    }

    void apply() const {
        Look look = savedLook();
        look.scale = m_presenting->isChecked() ? presentationScale(m_shell) : 1;
        applyLook(look);
    }

    MainWindow& m_shell;
    QAction* m_presenting = nullptr;
};

} // namespace

Look savedLook() {
    const QString saved = QSettings().value(kThemeSetting).toString();
    const auto* found = std::ranges::find_if(kShadeNames, [&](const char* name) { return saved == name; });
    return {found == kShadeNames.end() ? Shade::System : static_cast<Shade>(found - kShadeNames.begin()), 1,
            !QSettings().value(kLessMotionSetting).toBool()};
}

void addAppearanceActions(MainWindow& shell) {
    new Appearance(shell);
}

} // namespace rafter
