#include "model/import/gguf/gguf.h"

#include "model/import/gguf/shape.h"
#include "model/import/gguf/storage.h"

#include <algorithm>
#include <cmath>

namespace rafter {
namespace {

Model modelOf(const Model& about, const TransformerShape& shape) {
    Expected<Model> model = modelFromTransformer(about, shape);
    if (!model) {
        throw ImportFailure{Message::tr("its keys and tensors describe no working model: %1").with(model.error())};
    }
    return std::move(*model);
}

} // namespace

Model readGguf(const std::filesystem::path& path, Model about, const ImportProgress& progress, const SawFile& sawFile) {
    const gguf::Header header = gguf::readAllParts(path, progress, sawFile);
    const std::string architecture = header.text("general.architecture");
    if (header.tensors.empty()) {
        throw ImportFailure{Message::tr(
            "this GGUF file has no tensors, only a vocabulary or settings; import the file that holds the weights")};
    }
    if (header.text("general.type") == "adapter" || architecture == "clip") {
        throw ImportFailure{
            Message::tr("this GGUF file holds an adapter or a vision projector; import the model that it belongs to")};
    }
    if (architecture.empty()) {
        throw ImportFailure{Message::tr("the key “general.architecture” is missing")};
    }
    gguf::describeStorage(header, about);
    if (const double context = header.number(architecture + ".context_length"); context >= 1 && context <= 1e12) {
        about.maxContext = std::llround(context);
    }
    const TransformerShape shape = gguf::shapeOf(header, about.warnings);
    Model model = modelOf(about, shape);

    // The tensor table is an independent check on the graph that was made of it.
    const double held = gguf::languageWeights(header);
    const double understood = summarize(model).parameters;
    if (std::abs(understood - held) <= 0.01 * held) {
        return model;
    }
    about.recipe = scaledBy(*about.recipe, held / std::max(understood, 1.0));
    about.warnings.push_back(
        Message::tr("The “%1” architecture is only approximated: its graph has %2 parameters, and the file holds %3.")
            .with(architecture, Amount(understood, Unit::Compact), Amount(held, Unit::Compact)));
    return modelOf(about, shape);
}

} // namespace rafter
