#pragma once

#include "widgets/base/background_job.h"
#include "widgets/inspector/inspector_section.h"

#include <QTimer>

namespace rafter {

class Label;
struct NearestView;

/// The nearest real run with its source, and the ways to check an estimate.
class MeasurementSection : public InspectorSection {
    Q_OBJECT

public:
    MeasurementSection();

signals:
    void accuracyRequested();
    void checkRequested();

protected:
    void refresh() override;

private:
    void findNearest();
    void showNearest(const std::optional<NearestView>& nearest);

    Label* m_run;
    Label* m_figures;
    LinkButton* m_source;
    QString m_url;
    QTimer m_pause;
    BackgroundJob m_job;
};

} // namespace rafter
