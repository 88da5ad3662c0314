#pragma once

#include "views/registry.h"
#include "widgets/charts/plot/chart_widget.h"

namespace rafter {

/// What a page was drawn from.
struct PageState {
    std::shared_ptr<const Evaluation> now;
    std::shared_ptr<const Evaluation> before; ///< Null without an edit to show.
    ViewOptions options;
};

/// Draws one view of the registry through a run of edits: with ghosts, and on axes that hold still.
class EditTracker {
public:
    /// Whether the view of `state.before` has yet to be drawn and handed to follow().
    [[nodiscard]] bool lacksGhost(const PageState& state) const;
    /// `shown` is the chart that is on screen.
    [[nodiscard]] std::pair<Chart, Sequel> follow(Chart chart, const Chart& shown, const PageState& state,
                                                  std::optional<ViewModel> ghost);
    [[nodiscard]] DataTable follow(DataTable table, const PageState& state, std::optional<ViewModel> ghost);
    /// The next chart gets axes of its own.
    void releaseAxes() { m_isReleased = true; }

private:
    void remember(const PageState& state, std::optional<ViewModel> ghost);

    PageState m_shown;
    ViewModel m_ghost;
    bool m_isReleased = false;
};

} // namespace rafter
