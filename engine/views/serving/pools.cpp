#include "views/serving/pools.h"

#include "hardware/runtime.h"
#include "units/list.h"
#include "views/fitting_cards.h"
#include "views/table_parts.h"

#include <algorithm>
#include <cmath>

namespace rafter {
namespace {

void addPoolRows(DataTable& table, const std::vector<Contender>& cards, bool ofPrefill) {
    using CellOf = std::function<DataCell(const FleetPool&, const PoolDetail&)>;
    const auto add = [&](Message name, const CellOf& cellOf) {
        addContenderRow(table, cards, std::move(name), [&](const Contender& card) {
            const ServingDetail& detail = *card.result().serving;
            const std::vector<FleetPool> pools = fleetPoolsOf(card.result(), card.cost());
            return !ofPrefill            ? cellOf(pools.back(), detail.pools.back())
                   : detail.isSeparate() ? cellOf(pools.front(), detail.pools.front())
                                         : DataCell();
        });
    };
    add(Message::tr("Workers × devices"), [](const FleetPool& pool, const PoolDetail&) {
        DataCell cell(Message::tr("%1 × %2").with(pool.layout.replicas, pool.layout.sharing()));
        cell.value = static_cast<double>(pool.layout.devices());
        cell.below = layoutText(pool.layout);
        return cell;
    });
    if (!ofPrefill) {
        add(Message::tr("Requests on a worker"),
            [](const FleetPool&, const PoolDetail& detail) { return Amount(detail.running, Unit::Count); });
    } else {
        add(Message::tr("Share of its capacity"),
            [](const FleetPool&, const PoolDetail& detail) { return Amount(detail.busy, Unit::Percent); });
    }
    add(Message::tr("Experts' exchange"), [](const FleetPool& pool, const PoolDetail& detail) {
        return pool.layout.attentionCopies() == 1 ? DataCell()
               : static_cast<double>(pool.layout.sharing()) <= pool.device->links.scaleUpDomain
                   ? DataCell(Message::tr("on the fast link"))
               : detail.overlapsExperts ? DataCell(Message::tr("network, overlapped"))
                                        : DataCell(Message::tr("on the network"));
    });
}

Message poolsFinding(const std::vector<Contender>& cards) {
    std::vector<Message> names;
    for (const Contender& card : cards) {
        if (card.result().serving->isSeparate()) {
            names.push_back(Message::of(card.label()));
        }
    }
    return names.empty()                  ? Message::tr("On every card, the same devices prefill and decode")
           : names.size() == cards.size() ? Message::tr("Every card has separate pools")
                                          : Message::tr("Separate pools on %1").with(listed(names));
}

} // namespace

Message label(PoolRole role) {
    return role == PoolRole::Prefill  ? Message::tr("Prefill")
           : role == PoolRole::Decode ? Message::tr("Decode")
                                      : Message::tr("Prefill and decode");
}

Message layoutText(const ServingLayout& layout) {
    std::vector<Message> parts;
    for (const auto& [name, ways] : {std::pair{"tp", layout.tp}, {"pp", layout.pp}, {"ep", layout.ep}}) {
        if (ways > 1) {
            parts.push_back(Message::of(name + (" " + std::to_string(ways))));
        }
    }
    return parts.empty() ? Message() : listed(parts);
}

Message poolText(const ServingLayout& layout, const std::string& device) {
    const Message all = Message::tr("%1 × %2").with(layout.devices(), device);
    if (layout.sharing() == 1) {
        return all;
    }
    return layout.replicas == 1 ? Message::tr("%1 (%2)").with(all, layoutText(layout))
                                : Message::tr("%1: %2 workers of %3 (%4)")
                                      .with(all, layout.replicas, layout.sharing(), layoutText(layout));
}

std::vector<FleetPool> fleetPoolsOf(const Result& result, const Cost& cost) {
    if (!cost.fleet.pools.empty()) {
        return cost.fleet.pools;
    }
    const PoolDetail& only = result.serving->pools.front();
    FleetPool pool{only.role, only.device, only.layout};
    pool.layout.replicas = std::llround(cost.fleet.replicas());
    return {pool};
}

DataTable poolsTable(const Evaluation& evaluation) {
    std::vector<Contender> cards = contendersOf(evaluation);
    std::erase_if(cards, [](const Contender& card) { return !card.result().serving; });
    DataTable table{.title = Message::tr("Pools"), .columns = columnsFor(cards), .notes = leftOutNotes(evaluation)};
    if (cards.empty()) {
        return table;
    }
    table.finding = poolsFinding(cards);
    const auto add = [&](Message name, const std::function<DataCell(const Contender&)>& cellOf) {
        addContenderRow(table, cards, std::move(name), cellOf);
    };
    add(Message::tr("Devices"), [](const Contender& card) { return Amount(card.cost().fleet.devices, Unit::Count); });
    add(Message::tr("Runtime"),
        [](const Contender& card) { return Message::fromCatalog(card.result().serving->pools.back().runtime->name); });
    add(Message::tr("Prefix hit rate"), [](const Contender& card) {
        const ServingDetail& detail = *card.result().serving;
        DataCell cell = detail.cachedTokens + detail.evictedTokens > 0
                            ? DataCell(Amount(detail.cachedTokens / detail.promptTokens, Unit::Percent))
                            : DataCell();
        cell.below = card.result().inputs.setup.hostCache > Bytes() ? Message::tr("with a host cache") : Message();
        return cell;
    });
    add(Message::tr("Tokens gained a step"), [](const Contender& card) {
        const std::optional<Count> drafts = card.result().inputs.setup.draftTokens;
        DataCell cell = drafts > 0 ? DataCell(Amount(card.result().serving->tokensPerStep)) : DataCell();
        cell.below = drafts > 0 ? Message::tr("drafts: %1").with(*drafts) : Message();
        return cell;
    });
    if (std::ranges::any_of(cards, [](const Contender& card) { return card.result().serving->isSeparate(); })) {
        addHeadingRow(table, Message::tr("Prefill pool"));
        add(Message::tr("Chip"), [](const Contender& card) {
            const ServingDetail& detail = *card.result().serving;
            return detail.isMixed() ? DataCell(Message::of(detail.pools.front().device->shortName)) : DataCell();
        });
        addPoolRows(table, cards, true);
        add(Message::tr("Handing a cache over"), [](const Contender& card) {
            return card.result().serving->isSeparate() ? DataCell(Amount(card.result().serving->transfer)) : DataCell();
        });
        addHeadingRow(table, Message::tr("Decode pool, or the shared one"));
    }
    addPoolRows(table, cards, false);
    table.notes.push_back(Message::tr("Separate pools are planned only where they save a tenth or more."));
    return table;
}

} // namespace rafter
