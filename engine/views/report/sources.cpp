#include "hardware/figure_spec.h"
#include "study/current_workload.h"
#include "units/list.h"
#include "views/decision/assumption_list.h"
#include "views/report/sections.h"
#include "views/table_parts.h"

#include <algorithm>

namespace rafter {
namespace {

void addCitation(std::set<std::size_t>& cited, std::optional<std::size_t> number) {
    if (number) {
        cited.insert(*number);
    }
}

DataCell citationsCell(const std::set<std::size_t>& cited) {
    std::vector<Message> numbers;
    std::ranges::transform(cited, std::back_inserter(numbers), [](std::size_t number) { return Message::of(number); });
    return numbers.empty() ? dashCell() : DataCell(listed(numbers));
}

DataRow deviceSourceRow(const CardEvaluation& card, References& references) {
    std::set<std::size_t> cited;
    std::vector<Message> unsure;
    Count defaults = 0;
    for (const Figure& figure : card.device->figures) {
        const FigureSpec& spec = *figureSpec(figure.key);
        const Basis basis = figure.provenance.basis;
        if (spec.kind == FigureSpec::Kind::Label || spec.group == FigureGroup::Identity) {
            continue;
        }
        addCitation(cited, references.cite(figure.provenance));
        if (basis == Basis::Assumed && (figure.isDefault || spec.group == FigureGroup::Operators)) {
            ++defaults;
        } else if (basis == Basis::Assumed || basis == Basis::User) {
            unsure.push_back(basis == Basis::User ? Message::tr("%1 (the user's)").with(spec.label) : spec.label);
        }
    }
    if (defaults > 0) {
        unsure.push_back(Message::tr("%1 defaults of its kind").with(defaults));
    }
    return {.cells = {Message::of(card.device->name), citationsCell(cited), listed(unsure)}, .marker = card.card.style};
}

} // namespace

ReportBlocks sourceBlocks(const Evaluation& evaluation) {
    DataTable table{
        .finding =
            Message::tr("Rafter's catalog shows each figure beside its source. The assumptions cite this list too."),
        .columns = {{{}, false}, {Message::tr("Sources"), false}, {Message::tr("Assumed, or second-hand"), false}}};
    // The assumptions come first in the report, and have taken the first numbers.
    References references;
    assumptionsTable(evaluation, references);
    std::set<std::string> devices;
    std::map<std::string, const Model*> models;
    for (const CardEvaluation& card : evaluation.cards) {
        if (devices.insert(card.device->id).second) {
            table.rows.push_back(deviceSourceRow(card, references));
        }
        for (const Outcome& outcome : card.outcomes) {
            if (outcome.model && kindOf(outcome).runsModel()) {
                models[outcome.model->id] = outcome.model.get();
            }
        }
    }
    for (const auto& [id, model] : models) {
        std::set<std::size_t> cited;
        addCitation(cited, references.cite(model->provenance));
        table.rows.push_back(
            {{Message::of(model->name), citationsCell(cited),
              model->provenance.basis == Basis::Assumed ? Message::tr("Its architecture") : Message()}});
    }
    table.notes = {references.list()};
    return {std::move(table)};
}

} // namespace rafter
