#include "widgets/catalog/catalog_page.h"

#include "widgets/base/board_item.h"
#include "widgets/base/segmented_control.h"
#include "widgets/charts/chart_panel.h"
#include "widgets/charts/table_panel.h"

#include <QAction>
#include <QApplication>
#include <QBoxLayout>
#include <QButtonGroup>
#include <QDrag>
#include <QLineEdit>
#include <QMouseEvent>
#include <QPushButton>

namespace rafter {

CatalogPage::CatalogPage(QWidget* parent)
    : QWidget(parent), m_search(new QLineEdit), m_classes(new QButtonGroup(this)),
      m_bits(new SegmentedControl({tr("8-bit"), tr("16-bit")})), m_list(new TablePanel), m_chart(new ChartPanel),
      m_figures(new TablePanel) {
    setWindowTitle(tr("Device catalog"));
    m_list->setObjectName("devices");
    m_list->view().setSortable(true);
    m_list->view().setSelectionMode(QAbstractItemView::SingleSelection);
    m_figures->setObjectName("figures");
    m_bits->setCurrentIndex(0);
    m_chart->addControl(m_bits);

    auto* column = new QVBoxLayout(this);
    column->addLayout(makeToolbar());
    auto* overview = new QVBoxLayout;
    overview->addWidget(m_list, 5);
    overview->addWidget(m_chart, 6);
    m_list->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    m_chart->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    auto* panels = new QHBoxLayout;
    panels->addLayout(overview, 8);
    QWidget* details = makeDetails();
    panels->addWidget(details, 5);
    m_chart->allowEnlarging({m_list, details});
    column->addLayout(panels, 1);

    connectViews();
    showDevices();
}

void CatalogPage::connectViews() {
    const auto selectPlace = [this](int place) {
        m_selected = m_shown.at(place);
        showSelection();
    };
    connect(m_list, &TablePanel::rowSelected, this, selectPlace);
    connect(m_chart, &ChartPanel::markClicked, this, [this](int place) { select(m_shown.at(place)); });
    const auto add = [this] { emit addRequested(m_selected); };
    connect(&m_list->view(), &QAbstractItemView::doubleClicked, this, add);
    m_list->view().addAction(tr("Add to board"), Qt::Key_Return, this, add)->setShortcutContext(Qt::WidgetShortcut);
    connect(m_bits, &SegmentedControl::activated, this, &CatalogPage::showSelection);
    connect(m_search, &QLineEdit::textChanged, this, &CatalogPage::showDevices);
    connect(m_classes, &QButtonGroup::idClicked, this, &CatalogPage::showDevices);
    addAction(tr("Search"), QKeySequence::Find, m_search, qOverload<>(&QWidget::setFocus));
    m_list->view().viewport()->installEventFilter(this);
}

void CatalogPage::setOwnDevices(DeviceList devices) {
    m_own = std::move(devices);
    showDevices();
}

void CatalogPage::select(DevicePointer device) {
    m_selected = device ? std::move(device) : m_selected;
    m_list->view().selectId(selectedPlace());
    showSelection();
}

std::optional<int> CatalogPage::selectedPlace() const {
    const auto place = std::ranges::find_if(
        m_shown, [this](const DevicePointer& device) { return m_selected && device->id == m_selected->id; });
    return place == m_shown.end() ? std::nullopt : std::optional(static_cast<int>(place - m_shown.begin()));
}

void CatalogPage::showDevices() {
    m_shown = m_own;
    std::ranges::transform(builtInDeviceIds(), std::back_inserter(m_shown), builtInDevice);
    const std::string query = m_search->text().toStdString();
    const int wanted = m_classes->checkedId();
    std::erase_if(m_shown, [&](const DevicePointer& device) {
        return (wanted >= 0 && wanted != static_cast<int>(device->deviceClass)) || !matchesQuery(*device, query);
    });
    m_list->setTable(deviceListTable(m_shown));
    select(m_shown.empty() ? m_selected : m_shown[selectedPlace().value_or(0)]);
}

void CatalogPage::showSelection() {
    m_chart->setChart(peakAgainstPowerChart(m_shown, m_bits->currentIndex() == 0 ? 8 : 16, selectedPlace()));
    m_figures->setTable(deviceFiguresTable(*m_selected));
    const bool own = std::ranges::find(m_own, m_selected->id, &Device::id) != m_own.end();
    m_edit->setVisible(own);
    m_delete->setVisible(own);
}

bool CatalogPage::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() == QEvent::MouseButtonPress) {
        const auto* press = static_cast<QMouseEvent*>(event);
        const bool onRow = press->button() == Qt::LeftButton && m_list->view().indexAt(press->pos()).isValid();
        m_pressedAt = onRow ? std::optional(press->pos()) : std::nullopt;
    } else if (event->type() == QEvent::MouseButtonRelease) {
        m_pressedAt.reset();
    } else if (event->type() == QEvent::MouseMove && m_pressedAt) {
        const QPoint moved = static_cast<QMouseEvent*>(event)->pos() - *m_pressedAt;
        if (moved.manhattanLength() >= QApplication::startDragDistance()) {
            startDrag();
        }
        // The selection must not follow the pointer to another row.
        return true;
    }
    return QWidget::eventFilter(watched, event);
}

void CatalogPage::startDrag() {
    const QRect cell = m_list->view().visualRect(m_list->view().currentIndex().siblingAtColumn(0));
    m_pressedAt.reset();
    auto* drag = new QDrag(this);
    drag->setMimeData(mimeDataFor(DeviceItem{m_selected}));
    drag->setPixmap(m_list->view().viewport()->grab(cell));
    emit dragStarted();
    drag->exec(Qt::CopyAction);
}

} // namespace rafter
