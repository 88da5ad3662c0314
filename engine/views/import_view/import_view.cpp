#include "views/import_view/import_view.h"

#include "model/transformer.h"
#include "units/list.h"

#include <algorithm>

namespace rafter {
namespace {

Message operatorCounts(const ModelSummary& summary) {
    std::vector<std::pair<OperatorKind, double>> counts(summary.operators.begin(), summary.operators.end());
    std::ranges::stable_sort(counts, std::greater(), &std::pair<OperatorKind, double>::second);
    std::vector<Message> items;
    items.reserve(counts.size());
    for (const auto& [kind, count] : counts) {
        items.push_back(Message::tr("%1 ×%2").with(operatorKindId(kind), Amount(count, Unit::Count)));
    }
    return listed(items);
}

/// The weight products of one generated token; attention adds more as the context grows.
Operations operationsPerToken(const Graph& graph) {
    double macs = 0;
    for (const Block& block : graph.blocks) {
        for (const Operator& op : block.operators) {
            const double copies = op.extent == Extent::Prompt ? 0 : op.routing ? op.routing->active : 1;
            macs += block.repeats * copies * op.product.macs();
        }
    }
    return Operations(2 * macs);
}

} // namespace

ImportView importView(const Model& model) {
    const ModelSummary summary = summarize(model);
    ImportView view{.kind = model.diffusion ? Message::tr("A diffusion model; the figures are its denoiser's")
                            : model.task == Task::Recommend     ? Message::tr("A recommender")
                            : model.task == Task::Speech        ? Message::tr("A model that recognises speech")
                            : model.kind == ModelKind::Language ? Message::tr("A language model")
                                                                : Message::tr("A network that runs in one pass"),
                    .operators = operatorCounts(summary),
                    .assumptions = warningsWithImages(model)};
    if (model.kind == ModelKind::Language || model.diffusion || model.task != Task::Plain) {
        view.usualWorkload = WorkloadKind::CloudInference;
    }
    const auto add = [&](Message label, const auto& value) {
        view.figures.push_back({std::move(label), Message::of(value)});
    };
    add(Message::tr("Parameters"), Amount(summary.parameters, Unit::Compact));
    for (const auto& [name, parameters] : summary.parts) {
        add(Message::tr("Beside it: %1").with(name), Amount(parameters, Unit::Compact));
    }
    if (summary.activeParameters < summary.parameters) {
        add(Message::tr("Active for a token"), Amount(summary.activeParameters, Unit::Compact));
    }
    if (summary.macs) {
        add(Message::tr("Multiply-adds a pass"), Amount(*summary.macs, Unit::Compact));
        add(Message::tr("Operations a pass"), Operations(2 * *summary.macs));
    } else {
        add(Message::tr("Operations a token"), operationsPerToken(*model.graph));
    }
    if (summary.kvBytesPerToken) {
        add(Message::tr("KV cache a token"), *summary.kvBytesPerToken);
    }
    if (model.maxContext) {
        add(Message::tr("Longest context"), *model.maxContext);
    }
    if (model.storedFormat) {
        add(Message::tr("Nearest format"), formatName(*model.storedFormat));
    }
    if (summary.weightBytes) {
        add(Message::tr("Weights in the file"), *summary.weightBytes);
    }
    return view;
}

} // namespace rafter
