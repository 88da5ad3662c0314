#include "estimate/metric_label.h"
#include "study/evaluation.h"
#include "study/store/parts.h"

#include <cmath>

namespace rafter {
namespace {

/// A smaller change may not show in the three digits that results are given with.
constexpr double kNoticeableChange = 0.005;

struct Headline {
    std::string key;
    Message label;
    Amount amount;
};

/// The most telling figure first; none for a workload that does not run.
std::vector<Headline> headlinesOf(const Outcome& outcome) {
    if (!outcome.fits()) {
        return {};
    }
    const Expected<Result>& result = outcome.result;
    std::vector<Headline> all;
    for (const auto& [metric, band] : result->metrics) {
        all.push_back({std::string(metricId(metric)), label(metric), band.value});
    }
    all.push_back({"system_power_w", Message::tr("System power"), result->power.system});
    const Cost& cost = *outcome.cost;
    if (cost.own) {
        all.push_back({"own_usd", Message::tr("Cost to own"), cost.own->total});
    }
    if (const auto rent = cost.rent.find(RentalPlan::OnDemand); rent != cost.rent.end()) {
        all.push_back({"on_demand_usd", Message::tr("Cost to rent on demand"), rent->second.total});
    }
    return all;
}

using StoredHeadlines = std::map<std::string, double>;

/// Empty if nothing changed.
Message changeBetween(const StoredHeadlines& stored, const std::vector<Headline>& now) {
    if (stored.empty() != now.empty()) {
        return now.empty() ? Message::tr("It ran when the study was saved, and now does not.")
                           : Message::tr("It did not run when the study was saved, and now does.");
    }
    for (const Headline& headline : now) {
        const auto then = stored.find(headline.key);
        if (then != stored.end() &&
            std::abs(headline.amount.value - then->second) > kNoticeableChange * std::abs(then->second)) {
            return Message::tr("%1 was %2 when the study was saved, and is now %3.")
                .with(headline.label, Amount(then->second, headline.amount.unit), headline.amount);
        }
    }
    return {};
}

} // namespace

void writeResults(StudyDatabase& file, const Study& study) {
    file.createTable("results", "card INTEGER NOT NULL, workload INTEGER NOT NULL, figure TEXT NOT NULL, value REAL");
    const auto evaluation = evaluate(study);
    for (const CardEvaluation& card : evaluation->cards) {
        for (const Outcome& outcome : card.outcomes) {
            for (const Headline& headline : headlinesOf(outcome)) {
                if (std::isfinite(headline.amount.value)) {
                    file.insert("results", {keyValue(card.card.key), keyValue(outcome.workload), headline.key,
                                            headline.amount.value});
                }
            }
        }
    }
}

void readResults(const StudyDatabase& file, OpenedStudy& opened) {
    std::map<std::pair<Key, Key>, StoredHeadlines> stored;
    for (const StudyRow& row : file.rows("results", "card, workload, figure, value")) {
        stored[{row.key(0), row.key(1)}][row.text(2)] = row.number(3);
    }
    const Study& study = opened.study;
    const auto evaluation = evaluate(study);
    for (const CardEvaluation& card : evaluation->cards) {
        for (const Outcome& outcome : card.outcomes) {
            const Message change = changeBetween(stored[{card.card.key, outcome.workload}], headlinesOf(outcome));
            if (!change.empty()) {
                addNotice(opened, Message::tr("%1 on %2: %3")
                                      .with(Message::fromCatalog(findWorkload(study, outcome.workload)->name),
                                            card.device->name, change));
            }
        }
    }
}

} // namespace rafter
