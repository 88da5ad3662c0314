#pragma once

#include "hardware/figure.h"
#include "model/graph.h"
#include "model/recipe.h"
#include "rafter/scenario.h"

#include <array>
#include <functional>
#include <map>
#include <memory>

namespace rafter {

enum class ModelKind {
    Language, ///< Makes tokens one by one: decoders and encoder-decoders.
    Network,  ///< One pass of a fixed shape: vision networks, encoders, ONNX graphs.
};

enum class InputUnit { None, Pixels, Tokens, Frames };

struct DiffusionShape;

/// In the order of Task.
inline constexpr std::array kTaskIds{"plain", "embed", "rerank", "recommend", "speech", "rl"};

struct Model {
    std::string id;
    std::string name;
    ModelKind kind = ModelKind::Language;
    bool inPalette = true;
    Task task = Task::Plain; ///< Unless a workload names another.
    Provenance provenance;
    std::vector<Message> warnings; ///< What an import had to assume.

    std::shared_ptr<const Graph> graph; ///< At `inputSize`.

    // A network.
    InputUnit inputUnit = InputUnit::None;
    Count inputSize = 0;
    std::function<Expected<Graph>(Count inputSize)> graphAt; ///< Empty where the size is fixed.
    bool detector = false; ///< Its boxes still need non-maximum suppression, which the graph leaves out.
    std::shared_ptr<const DiffusionShape> diffusion; ///< Its graph is then one pass of the denoiser.
    Count cameras = 0;                               ///< Of a surround-view network or a robot's policy.

    // A language model.
    double hidden = 0;
    std::optional<Count> maxContext;
    std::shared_ptr<const Model> visionEncoder; ///< Where the model has its own.
    double tokensPerImage = 0;
    bool hasDraftLayer = false;                ///< It is published with a layer for multi-token prediction.
    std::optional<Count> encoderTokens;        ///< Where the encoder always runs on this many: Whisper's 30 seconds.
    std::shared_ptr<const Model> actionExpert; ///< A policy's, which turns noise into actions.
    Count actions = 0;
    Count actionSteps = 0;

    /// The format that it is published in, where that is quantised; the default for the weights.
    std::optional<Format> storedFormat;
    bool blockScales = false;           ///< Its FP8 weights have a scale for each block, not for a whole tensor or row.
    std::optional<WeightRecipe> recipe; ///< The checkpoint's own; without one, the usual one of its format.
    std::optional<Bytes> storedBytes;   ///< GGUF: the sum of its tensors, those that the graph leaves out included.

    std::string description; ///< The text that modelFromText() reads back into this model.
};

/// For a model with `graphAt`. The last few are remembered, since building a graph takes far longer than timing it.
Expected<std::shared_ptr<const Graph>> graphAtSize(const std::shared_ptr<const Model>& model, Count inputSize);
/// A surround-view network's graph for another number of cameras.
Graph withCameras(Graph graph, Count cameras);

/// What `inspect` reports.
struct ModelSummary {
    double parameters = 0;
    double activeParameters = 0;
    std::vector<std::pair<Message, double>> parts; ///< The parameters of what runs beside a denoiser or a policy.
    std::map<OperatorKind, double> operators;
    std::optional<Bytes> kvBytesPerToken; ///< With a 16-bit cache, at long context.
    std::optional<double> macs;           ///< A network's, at batch 1.
    std::optional<Bytes> weightBytes;     ///< As published, for a GGUF file or a quantised checkpoint.
};
ModelSummary summarize(const Model& model);
/// The multiply-adds of one sample of a fixed-shape network.
double macsOf(const Graph& graph);
/// What a quantiser usually makes of this model in a format.
WeightRecipe usualRecipe(const Model& model, Format format, bool quantizesHead);

/// Sorted. Reads no model.
std::vector<std::string> builtInModelIds();
/// Null for an unknown id, which must be in lower case. A model is read on first use.
std::shared_ptr<const Model> builtInModel(std::string_view id);

/// Reads Rafter's own description of a model, as catalogs, studies and the user's library store it.
Expected<Model> modelFromText(std::string_view text, std::string_view origin);
/// A network that lists its operators one by one, with its description filled in.
Model modelFromGraph(std::string id, std::string name, Graph graph, std::vector<Message> warnings);
/// The same, where `about` has more to say: provenance, stored format.
Model modelFromGraph(Model about, Graph graph);

} // namespace rafter
