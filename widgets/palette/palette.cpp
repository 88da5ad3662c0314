#include "widgets/palette/palette.h"

#include "model/model.h"
#include "units/text.h"
#include "views/labels.h"
#include "widgets/base/look.h"
#include "widgets/base/number_field.h"
#include "widgets/base/text.h"
#include "widgets/base/theme.h"
#include "widgets/palette/palette_entries.h"

#include <QButtonGroup>
#include <QGridLayout>
#include <QKeyEvent>
#include <QLineEdit>
#include <QPushButton>
#include <QTabBar>
#include <algorithm>

namespace rafter {
namespace {

constexpr auto kFilterClasses = enumerators<DeviceClass, static_cast<std::size_t>(DeviceClass::Cpu) + 1>();
constexpr int kEveryClass = kFilterClasses.size();

} // namespace

Palette::Palette(QWidget* parent)
    : QWidget(parent), m_column(new QVBoxLayout(this)), m_tabs(new QTabBar), m_search(new QLineEdit),
      m_classes(new QButtonGroup(this)), m_list(new PaletteList), m_workloads(readyWorkloadEntries()) {
    followLook(this, [this] { setMinimumWidth(Theme::screen().scaled(190)); });
    m_tabs->addTab(tr("Workloads"));
    m_tabs->addTab(tr("Hardware"));
    m_tabs->setExpanding(false);
    m_tabs->setAccessibleName(tr("Palette"));
    m_search->setProperty("role", "search");
    m_search->setPlaceholderText(tr("Search"));
    m_search->setAccessibleName(tr("Search the palette"));
    m_search->setClearButtonEnabled(true);
    m_search->installEventFilter(this);
    m_list->setAccessibleName(tr("Items to put on the board"));

    // The list's scroll bar takes the place of the right margin.
    auto* head = new QVBoxLayout;
    head->setContentsMargins(0, 0, 12, 0);
    head->setSpacing(8);
    head->addWidget(m_tabs);
    head->addWidget(m_search);
    m_pageWidgets.emplace_back(Page::Hardware, makeClassFilter());
    head->addWidget(m_pageWidgets.back().second);
    m_column->setContentsMargins(12, 8, 0, 10);
    m_column->setSpacing(4);
    m_column->addLayout(head);
    m_column->addWidget(m_list, 1);

    connect(m_tabs, &QTabBar::currentChanged, this, [this] {
        m_search->clear();
        showEntries();
    });
    connect(m_search, &QLineEdit::textChanged, this, &Palette::showEntries);
    connect(m_classes, &QButtonGroup::idClicked, this, &Palette::showEntries);
    m_list->setGroupOpen(m_workloads.front().group, true);
    m_list->setGroupOpen(PaletteList::tr("Your models"), true);
    showEntries();
    setOwnDevices({});
    setOwnModels({});
}

QWidget* Palette::makeClassFilter() {
    auto* frame = new QFrame;
    frame->setProperty("role", "segments");
    frame->setAccessibleName(tr("Class of device"));
    auto* grid = new QGridLayout(frame);
    grid->setContentsMargins(1, 1, 1, 1);
    grid->setSpacing(0);
    const auto addChip = [this](const QString& text, int id) {
        auto* chip = new QPushButton(text);
        chip->setProperty("role", "segment");
        chip->setFont(Theme::screen().font(TextRole::Caption));
        chip->setCheckable(true);
        chip->setChecked(id == kEveryClass);
        chip->setFocusPolicy(Qt::TabFocus);
        chip->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Preferred);
        m_classes->addButton(chip, id);
        return chip;
    };
    grid->addWidget(addChip(tr("All"), kEveryClass), 0, 0, 2, 1);
    for (const DeviceClass deviceClass : kFilterClasses) {
        const int id = static_cast<int>(deviceClass);
        grid->addWidget(addChip(toText(label(deviceClass)), id), id / 3, 1 + id % 3);
    }
    return frame;
}

// The catalogs are read off the UI thread, but worded on it, where the language may change.
void Palette::setOwnDevices(std::vector<std::shared_ptr<const Device>> devices) {
    m_deviceJob.start([this, devices = std::move(devices)](const BackgroundJob::Cancelled&) {
        std::ranges::for_each(builtInDeviceIds(), builtInDevice);
        return [this, devices] {
            m_devices = deviceEntries(devices);
            showEntries();
        };
    });
}

void Palette::setOwnModels(std::vector<std::shared_ptr<const Model>> models) {
    m_modelJob.start([this, models = std::move(models)](const BackgroundJob::Cancelled&) {
        std::ranges::for_each(builtInModelIds(), builtInModel);
        return [this, models] {
            const std::vector<PaletteEntry> entries = modelEntries(models);
            const auto own = std::ssize(models);
            m_workloads = readyWorkloadEntries();
            m_workloads.insert(m_workloads.begin(), entries.begin(), entries.begin() + own);
            m_workloads.insert(m_workloads.end(), entries.begin() + own, entries.end());
            showEntries();
        };
    });
}

void Palette::addFooter(Page page, QWidget* widget) {
    auto* row = new QHBoxLayout;
    row->setContentsMargins(0, 0, 12, 0);
    row->addWidget(widget);
    m_column->addLayout(row);
    m_pageWidgets.emplace_back(page, widget);
    showEntries();
}

void Palette::showPage(Page page) {
    m_tabs->setCurrentIndex(static_cast<int>(page));
}

void Palette::focusSearch() {
    show();
    m_search->setFocus();
    m_search->selectAll();
}

void Palette::showEntries() {
    const auto page = static_cast<Page>(m_tabs->currentIndex());
    for (const auto& [owner, widget] : m_pageWidgets) {
        widget->setVisible(owner == page);
    }
    const int wanted = m_classes->checkedId();
    std::vector<PaletteEntry> shown;
    for (const PaletteEntry& entry : page == Page::Hardware ? m_devices : m_workloads) {
        const auto* hardware = std::get_if<DeviceItem>(&entry.item);
        if (matchesSearch(entry, m_search->text()) && (hardware == nullptr || wanted == kEveryClass ||
                                                       wanted == static_cast<int>(hardware->device->deviceClass))) {
            shown.push_back(entry);
        }
    }
    // Enter takes the marked entry: for "B200" that is the B200, not the GB200 above it, and for "H100" the usual one.
    const auto claim = [typed = m_search->text()](const PaletteEntry& entry) {
        const auto* hardware = std::get_if<DeviceItem>(&entry.item);
        const bool startsWord = (' ' + entry.title).contains(' ' + typed, Qt::CaseInsensitive);
        return std::tuple(isNamed(entry, typed), startsWord,
                          startsWord && hardware != nullptr ? hardware->device->prices.rentals.size() : 0,
                          entry.title.startsWith(typed, Qt::CaseInsensitive));
    };
    const std::size_t marked = std::ranges::max_element(shown, {}, claim) - shown.begin();
    m_list->setEntries(std::move(shown), page == Page::Workloads && m_search->text().isEmpty());
    if (!m_search->text().isEmpty()) {
        m_list->markEntry(marked);
    }
}

bool Palette::eventFilter(QObject* watched, QEvent* event) {
    const int key = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent*>(event)->key() : 0;
    if (key == Qt::Key_Return || key == Qt::Key_Enter) {
        m_list->chooseCurrent(static_cast<QKeyEvent*>(event)->modifiers().testFlag(Qt::ShiftModifier));
        return true;
    }
    if (key == Qt::Key_Down) {
        m_list->setCurrentRow(1);
        m_list->setFocus();
        return true;
    }
    return claimsUndoKeys(*event) || QWidget::eventFilter(watched, event);
}

} // namespace rafter
