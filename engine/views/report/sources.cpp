#include "hardware/figure_spec.h"
#include "study/current_workload.h"
#include "views/catalog_views.h"
#include "views/labels.h"
#include "views/report/sections.h"
#include "views/table_parts.h"

#include <algorithm>

namespace rafter {
namespace {

Message figureWithValue(const Figure& figure, const FigureSpec& spec) {
    return spec.group == FigureGroup::Operators ? figureGroupName(spec.group)
                                                : Message::tr("%1: %2").with(spec.label, figureValue(figure, spec));
}

DataRow sourceRow(Message what, Basis basis, const std::string& source) {
    DataCell basisCell(label(basis));
    basisCell.ink = {basis == Basis::Assumed ? InkRole::Warning
                     : basis == Basis::User  ? InkRole::Accent
                                             : InkRole::Text};
    return {.cells = {std::move(what), basisCell, mutedCell(Message::of(source.empty() ? "–" : source))}};
}

/// A row for each source, with all that it gave.
void addDeviceSources(DataTable& table, const CardEvaluation& card) {
    std::map<std::pair<Basis, std::string>, std::vector<Message>> bySource;
    for (const Figure& figure : card.device->figures) {
        const FigureSpec* spec = figureSpec(figure.key);
        if (spec != nullptr && spec->kind != FigureSpec::Kind::Label) {
            std::vector<Message>& given = bySource[{figure.provenance.basis, figure.provenance.source}];
            if (const Message text = figureWithValue(figure, *spec); std::ranges::count(given, text) == 0) {
                given.push_back(text);
            }
        }
    }
    table.rows.push_back({{Message::of(card.device->name)}, RowRole::Heading, card.card.style});
    for (const auto& [origin, given] : bySource) {
        Message all;
        for (const Message& text : given) {
            all = all.empty() ? text : Message::tr("%1; %2").with(all, text);
        }
        table.rows.push_back(sourceRow(all, origin.first, origin.second));
    }
}

} // namespace

ReportBlocks sourceBlocks(const Evaluation& evaluation) {
    DataTable table{
        .finding = Message::tr("A figure is read where the source prints it, derived where it is worked out "
                               "from the source, and assumed where it is an estimate or second-hand. "
                               "Prices have their sources among the assumptions."),
        .columns = {{Message::tr("Figures"), false}, {Message::tr("Basis"), false}, {Message::tr("Source"), false}}};
    std::set<std::string> devices;
    std::map<std::string, const Model*> models;
    for (const CardEvaluation& card : evaluation.cards) {
        if (devices.insert(card.device->id).second) {
            addDeviceSources(table, card);
        }
        for (const Outcome& outcome : card.outcomes) {
            if (outcome.model && kindOf(outcome).runsModel()) {
                models[outcome.model->id] = outcome.model.get();
            }
        }
    }
    if (!models.empty()) {
        addHeadingRow(table, Message::tr("Models"));
    }
    for (const auto& [id, model] : models) {
        table.rows.push_back(sourceRow(Message::of(model->name), model->provenance.basis, model->provenance.source));
    }
    return {std::move(table)};
}

} // namespace rafter
