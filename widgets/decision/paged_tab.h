#pragma once

#include "widgets/base/study_view.h"

class QHBoxLayout;
class QStackedWidget;
class QVBoxLayout;

namespace rafter {

class SegmentedControl;

/// A tab with several views, of which a row of segments picks one.
class PagedTab : public StudyView {
    Q_OBJECT

public:
    /// Whether a page has anything to say about a study.
    using Applies = std::function<bool(const Evaluation&)>;

    explicit PagedTab(QWidget* parent = nullptr);

    /// By the page's object name.
    void showPage(const QString& name);

protected:
    void addPage(const char* name, const QString& title, StudyView* page, Applies applies = {});
    /// Goes to the right of the segments.
    void addTool(QWidget* tool);
    /// Goes between the segments and the page.
    void addBanner(QWidget* banner);
    void refresh() override;

private:
    struct Page {
        QString title;
        StudyView* view = nullptr;
        Applies applies;
    };
    void showSegments();

    std::vector<Page> m_pages;
    QList<StudyView*> m_offered;
    SegmentedControl* m_segments;
    QStackedWidget* m_stack;
    QHBoxLayout* m_tools;
    QVBoxLayout* m_column;
};

} // namespace rafter
