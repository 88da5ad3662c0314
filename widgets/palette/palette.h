#pragma once

#include "widgets/base/background_job.h"
#include "widgets/palette/palette_list.h"

class QBoxLayout;
class QButtonGroup;
class QLineEdit;
class QTabBar;

namespace rafter {

/// Workloads and hardware to put on the board, with a search and a filter by class.
class Palette : public QWidget {
    Q_OBJECT

public:
    enum class Page { Workloads, Hardware };

    explicit Palette(QWidget* parent = nullptr);

    /// The user's library, listed before the catalog's entries.
    void setOwnDevices(std::vector<std::shared_ptr<const Device>> devices);
    void setOwnModels(std::vector<std::shared_ptr<const Model>> models);
    /// Goes under the list while that page is shown.
    void addFooter(Page page, QWidget* widget);
    void showPage(Page page);
    void focusSearch();

    /// Its signals tell of drags and choices.
    [[nodiscard]] PaletteList& list() const { return *m_list; }
    [[nodiscard]] bool isLoading() const { return m_deviceJob.busy() || m_modelJob.busy(); }

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    QWidget* makeClassFilter();
    void showEntries();

    QBoxLayout* m_column;
    QTabBar* m_tabs;
    QLineEdit* m_search;
    QButtonGroup* m_classes;
    PaletteList* m_list;
    std::vector<std::pair<Page, QWidget*>> m_pageWidgets;
    std::vector<PaletteEntry> m_workloads;
    std::vector<PaletteEntry> m_devices;
    BackgroundJob m_deviceJob;
    BackgroundJob m_modelJob;
};

} // namespace rafter
