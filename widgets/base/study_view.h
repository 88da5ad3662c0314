#pragma once

#include "study/evaluation.h"

#include <QWidget>

namespace rafter {

/// A part of the window that shows the study and may ask for edits: the board, the inspector, each tab.
/// It is redrawn only while it is visible.
class StudyView : public QWidget {
    Q_OBJECT

public:
    /// An edit is a function, so that it applies to the newest study even while an older one is on screen.
    using Edit = std::function<Study(Study)>;

    explicit StudyView(QWidget* parent = nullptr);

    void setEvaluation(std::shared_ptr<const Evaluation> evaluation, std::optional<Key> selectedCard,
                       std::shared_ptr<const Evaluation> before = {});
    /// While a class predicts. The window covers the tabs; any other view that shows results asks resultsHidden().
    void setResultsHidden(bool hidden);

    /// A number for one drag; edits that share it merge into one undo step.
    static int newGesture();

signals:
    void editRequested(const rafter::StudyView::Edit& edit, const QString& undoText, int gesture = -1);
    void cardSelected(rafter::Key card);

protected:
    /// Draws evaluation(), which is never null here.
    virtual void refresh() = 0;

    [[nodiscard]] const std::shared_ptr<const Evaluation>& evaluation() const { return m_evaluation; }
    /// What the last edit changed; null if there was none, or it changed the board or the current workload.
    [[nodiscard]] const std::shared_ptr<const Evaluation>& before() const { return m_before; }
    /// Null on an empty board; the first card if none is selected.
    [[nodiscard]] const CardEvaluation* selectedCard() const;
    [[nodiscard]] bool resultsHidden() const { return m_resultsHidden; }

    void showEvent(QShowEvent* event) override;

private:
    void invalidate();
    void refreshIfStale();

    std::shared_ptr<const Evaluation> m_evaluation;
    std::shared_ptr<const Evaluation> m_before;
    std::optional<Key> m_selectedCard;
    bool m_stale = false;
    bool m_resultsHidden = false;
};

} // namespace rafter
