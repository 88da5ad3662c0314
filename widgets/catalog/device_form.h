#pragma once

#include "widgets/catalog/figure_row.h"

#include <QTabWidget>

namespace rafter {

/// Every figure that a user can edit, on tabs.
class DeviceForm : public QTabWidget {
    Q_OBJECT

public:
    explicit DeviceForm(DeviceClass deviceClass, QWidget* parent = nullptr);

    void showDevice(const Device& device);

signals:
    void edited(const rafter::DeviceEdit& edit, int gesture = -1);

private:
    QGridLayout& addPage(const QString& title, const QString& hint);
    void addGroup(QGridLayout& grid, FigureGroup group, bool titled = true);
    void addMemoryPresets(QGridLayout& grid);
    void addRent(QGridLayout& grid);
    void choosePreset(std::optional<double> count);

    std::vector<FigureRow*> m_rows;
    QComboBox* m_preset = nullptr;
    NumberField* m_presetCount = nullptr;
    NumberField* m_rent = nullptr;
};

} // namespace rafter
