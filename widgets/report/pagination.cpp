#include "widgets/report/pagination.h"

#include <algorithm>
#include <span>

namespace rafter {
namespace {

/// Once the first page is this full, it is left to the summary alone.
constexpr qreal kFullFirstPage = 0.5;
constexpr qreal kWellFilled = 0.6;

qreal bottomOf(const StripPage& page) {
    return page.empty() ? 0 : page.back().top + page.back().height;
}

/// `ease` is from −1, as tight as the strips allow, to 1.
void placeStrip(StripPage& page, const Strip& strip, qreal ease) {
    if (page.empty() && strip.header) {
        page.push_back({strip.header.get(), 0, strip.header->height});
    }
    page.push_back({&strip, page.empty() ? 0 : bottomOf(page) + strip.spaceBefore, strip.height + ease * strip.give});
}

qreal giveOf(const StripPage& page) {
    qreal give = 0;
    for (const PlacedStrip& placed : page) {
        give += placed.strip->give;
    }
    return give;
}

/// The same strips, eased so that they end as near the foot of the page as they can.
StripPage justified(const StripPage& page, qreal ease, qreal pageHeight) {
    const qreal give = giveOf(page);
    const qreal best = give > 0 ? std::clamp(ease + (pageHeight - bottomOf(page)) / give, -1.0, 1.0) : 0;
    StripPage eased{{page.front().strip, 0, page.front().strip->height + best * page.front().strip->give}};
    for (const PlacedStrip& placed : std::span(page).subspan(1)) {
        placeStrip(eased, *placed.strip, best);
    }
    return eased;
}

std::vector<StripPage> filledPages(const Strips& strips, qreal pageHeight, qreal ease) {
    std::vector<StripPage> pages(1);
    // The summary is squeezed before any of it is sent to a second page.
    const auto overflows = [&](const StripPage& page) {
        return bottomOf(page) - (pages.size() == 1 ? (1 + ease) * giveOf(page) : 0) > pageHeight;
    };
    const auto overflowsWith = [&](std::span<const Strip> more) {
        StripPage page = pages.back();
        for (const Strip& strip : more) {
            placeStrip(page, strip, ease);
        }
        return overflows(page);
    };
    for (auto start = strips.begin(); start != strips.end();) {
        const auto last = std::find_if(start, strips.end() - 1, [](const Strip& strip) { return !strip.keepWithNext; });
        const std::span group(start, last + 1);
        const qreal fill = bottomOf(pages.back()) / pageHeight;
        // A group so tall that moving it would leave most of a page blank is split instead.
        if ((pages.size() == 1 && start->opensSection && fill > kFullFirstPage) ||
            (fill > 0.4 && overflowsWith(group))) {
            pages.emplace_back();
        }
        for (const Strip& strip : group) {
            if (!pages.back().empty() && overflowsWith({&strip, 1})) {
                pages.emplace_back();
            }
            placeStrip(pages.back(), strip, ease);
        }
        start = last + 1;
    }
    for (StripPage& page : pages) {
        page = page.empty() ? page : justified(page, ease, pageHeight);
    }
    return pages;
}

} // namespace

std::vector<StripPage> paginate(const Strips& strips, qreal pageHeight) {
    std::vector<StripPage> best;
    qreal bestFill = -1;
    for (const qreal ease : {-0.3, -0.6, 0.0, -1.0, 0.5, 1.0}) {
        std::vector<StripPage> pages = filledPages(strips, pageHeight, ease);
        const qreal fill = bottomOf(std::ranges::min(pages, {}, bottomOf)) / pageHeight;
        if (fill > bestFill) {
            best = std::move(pages);
            bestFill = fill;
        }
        if (bestFill >= kWellFilled) {
            break;
        }
    }
    return best;
}

} // namespace rafter
