#include "app/window/dialogs.h"
#include "app/window/header_bar.h"
#include "app/window/main_window.h"
#include "study/ready_made.h"
#include "widgets/base/text.h"
#include "widgets/board/board.h"
#include "widgets/board/card_widget.h"
#include "widgets/inspector/inspector.h"
#include "widgets/palette/palette.h"

#include <QMenuBar>
#include <QShortcut>
#include <QTabBar>
#include <QTabWidget>

namespace rafter {
namespace {

void focusFirstControl(const QWidget& part) {
    for (auto* control : part.findChildren<QWidget*>()) {
        if (control->isVisible() && control->isEnabled() && (control->focusPolicy() & Qt::TabFocus) != 0) {
            control->setFocus(Qt::TabFocusReason);
            return;
        }
    }
}

void turnTab(QTabWidget& tabs, int step) {
    int index = tabs.currentIndex();
    do {
        index = (index + step + tabs.count()) % tabs.count();
    } while (!tabs.isTabVisible(index));
    tabs.setCurrentIndex(index);
}

} // namespace

void MainWindow::buildFileMenu() {
    QMenu* menu = m_header->menus().addMenu(tr("&File"));
    menu->addAction(tr("&New"), QKeySequence::New, this, [this] {
        if (m_files.startNew()) {
            m_palette->showPage(Palette::Page::Hardware);
        }
    });
    m_header->addQuickButton(menu->addAction(tr("&Open…"), QKeySequence::Open, &m_files, &StudyFiles::askAndOpen),
                             tr("Open"));

    QMenu* recent = menu->addMenu(tr("Open &recent"));
    connect(menu, &QMenu::aboutToShow, this, [this, recent] {
        recent->clear();
        for (const QString& path : StudyFiles::recent()) {
            recent->addAction(QDir::toNativeSeparators(path).replace('&', "&&"), this,
                              [this, path] { m_files.open(path); });
        }
        recent->setEnabled(!recent->isEmpty());
    });

    QMenu* exampleMenu = menu->addMenu(tr("&Examples"));
    exampleMenu->setToolTipsVisible(true);
    for (const ExampleInfo& example : examples()) {
        const QString source = "example:" + QString::fromStdString(example.id);
        exampleMenu->addAction(toText(example.name), this, [this, source] { m_files.open(source); })
            ->setToolTip(plainTooltip(toText(example.summary)));
    }

    menu->addSeparator();
    m_header->addQuickButton(menu->addAction(tr("&Save"), QKeySequence::Save, &m_files, &StudyFiles::save), tr("Save"));
    menu->addAction(tr("Save &as…"), Qt::CTRL | Qt::SHIFT | Qt::Key_S, &m_files, &StudyFiles::askAndSave);
    menu->addAction(tr("Study &details…"), this, [this] { editStudyDetails(m_document, *this); });
    menu->addSeparator();
    m_places[Menu::Import] = {menu, menu->addSeparator()};
    m_places[Menu::Export] = {menu, menu->addSeparator()};
    menu->addAction(tr("&Quit"), Qt::CTRL | Qt::Key_Q, this, &QWidget::close);
}

void MainWindow::buildEditMenu() {
    QMenu* menu = m_header->menus().addMenu(tr("&Edit"));
    m_places[Menu::Edit] = {menu, nullptr};
    QAction* undo = m_document.undoStack().createUndoAction(this, tr("&Undo"));
    QAction* redo = m_document.undoStack().createRedoAction(this, tr("&Redo"));
    undo->setShortcut(QKeySequence::Undo);
    redo->setShortcuts({Qt::CTRL | Qt::SHIFT | Qt::Key_Z, Qt::CTRL | Qt::Key_Y});
    menu->addActions({undo, redo});
    m_header->addQuickButton(undo, tr("Undo"));
    m_header->addQuickButton(redo, tr("Redo"));
    menu->addSeparator();

    QAction* pin = addAction(Menu::Edit, tr("&Pin the selected card as baseline"), Qt::CTRL | Qt::Key_B, [this] {
        const Study& study = m_document.study();
        const Card* selected = findCard(study, m_document.selectedCard().value_or(-1));
        m_evaluator.pinBaseline(selected != nullptr ? selected->key : study.cards.at(0).key);
    });
    QAction* unpin = addAction(Menu::Edit, tr("U&npin the baseline"), Qt::CTRL | Qt::SHIFT | Qt::Key_B,
                               [this] { m_evaluator.clearBaseline(); });
    QAction* forget =
        addAction(Menu::Edit, tr("&Clear the traces of the last edit"), {}, [this] { m_evaluator.forgetBefore(); });
    const auto enable = [this, pin, unpin, forget] {
        forget->setEnabled(m_evaluator.before() != nullptr);
        pin->setEnabled(!m_document.study().cards.empty());
        unpin->setEnabled(m_evaluator.evaluation()->baseline != nullptr);
    };
    enable();
    connect(&m_document, &Document::studyChanged, this, enable);
    connect(&m_evaluator, &Evaluator::evaluated, this, enable);
}

void MainWindow::buildViewMenu() {
    QMenu* menu = m_header->menus().addMenu(tr("&View"));
    m_places[Menu::View] = {menu, nullptr};
    QMenu* places = menu->addMenu(tr("&Go to"));
    m_places[Menu::GoTo] = {places, nullptr};
    const auto search = [this](Palette::Page page) {
        m_palette->showPage(page);
        m_palette->focusSearch();
    };
    addAction(Menu::GoTo, tr("Search the &workloads"), QKeySequence::Find,
              [search] { search(Palette::Page::Workloads); });
    addAction(Menu::GoTo, tr("Search the &hardware"), Qt::CTRL | Qt::Key_H,
              [search] { search(Palette::Page::Hardware); });
    addAction(Menu::GoTo, tr("Go to the &cards"), Qt::Key_F6, [this] {
        const auto& cards = m_board->cards();
        const auto selected = std::ranges::find(cards, m_document.selectedCard(), &CardWidget::key);
        if (!cards.empty()) {
            (selected != cards.end() ? *selected : cards.front())->setFocus();
        }
    });
    addAction(Menu::GoTo, tr("Go to the ta&bs"), Qt::Key_F7, [this] { m_tabs->tabBar()->setFocus(); });
    addAction(Menu::GoTo, tr("Go to the &inspector"), Qt::Key_F8, [this] {
        m_inspector->show();
        focusFirstControl(*m_inspector);
    });
    addAction(Menu::GoTo, tr("&Next tab"), Qt::CTRL | Qt::Key_PageDown, [this] { turnTab(*m_tabs, 1); });
    addAction(Menu::GoTo, tr("Pre&vious tab"), Qt::CTRL | Qt::Key_PageUp, [this] { turnTab(*m_tabs, -1); });
    new QShortcut(Qt::Key_F10, this, this,
                  [this] { m_header->menus().setActiveAction(m_header->menus().actions().front()); });
    places->addSeparator();
}

// The keys count the tabs that the user sees.
void MainWindow::numberTabs() {
    int number = 0;
    for (QAction* entry : m_tabEntries) {
        const bool hasKey = entry->isVisible() && ++number <= 9;
        entry->setShortcut(hasKey ? QKeySequence(QStringLiteral("Ctrl+%1").arg(number)) : QKeySequence());
    }
}

} // namespace rafter
