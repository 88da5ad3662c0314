#include "widgets/charts/edit_tracker.h"

#include "views/ghost.h"

namespace rafter {

bool EditTracker::lacksGhost(const PageState& state) const {
    return state.before && (state.before != m_shown.before || state.options != m_shown.options);
}

void EditTracker::remember(const PageState& state, std::optional<ViewModel> ghost) {
    m_shown = state;
    if (ghost) {
        m_ghost = std::move(*ghost);
    }
}

std::pair<Chart, Sequel> EditTracker::follow(Chart chart, const Chart& shown, const PageState& state,
                                             std::optional<ViewModel> ghost) {
    const bool isNewEdit = state.before && state.before != m_shown.before;
    const bool wasOnScreen = state.now == m_shown.now || (state.before && (!isNewEdit || state.before == m_shown.now));
    const bool goesOn = wasOnScreen && state.options == m_shown.options;
    const bool isReleased = std::exchange(m_isReleased, false);
    remember(state, std::move(ghost));
    if (state.before) {
        chart = withGhosts(std::move(chart), std::get<Chart>(m_ghost));
    }
    if (!state.before && (isReleased || !goesOn)) {
        return {std::move(chart), Sequel::Fresh};
    }
    if (isReleased) {
        // Its own axes, widened for the ghosts.
        return {withAxesOf(chart, chart), Sequel::Fresh};
    }
    // A page that was out of sight during the edit starts from the axes that it would have had.
    return {withAxesOf(std::move(chart), goesOn ? shown : std::get<Chart>(m_ghost)), !goesOn     ? Sequel::Fresh
                                                                                     : isNewEdit ? Sequel::NewEdit
                                                                                                 : Sequel::SameEdit};
}

DataTable EditTracker::follow(DataTable table, const PageState& state, std::optional<ViewModel> ghost) {
    remember(state, std::move(ghost));
    return state.before ? withGhosts(std::move(table), std::get<DataTable>(m_ghost)) : table;
}

} // namespace rafter
