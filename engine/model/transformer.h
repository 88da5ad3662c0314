#pragma once

#include "model/model.h"

namespace rafter {

/// How a layer mixes tokens.
enum class Mixer {
    None,
    Attention,
    Window,    ///< Attention over the last `window` tokens, or within a chunk of that size.
    Mamba,     ///< Gu and Dao 2023.
    Mamba2,    ///< Dao and Gu 2024.
    Linear,    ///< Linear attention: gated delta rule, lightning attention.
    ShortConv, ///< A gated causal convolution.
    Hybrid,    ///< Attention and Mamba-2 side by side.
};

enum class FeedForward {
    None,
    Dense,
    Experts,
    Projection, ///< One square matrix, with no activation.
};

enum class NormPlace {
    Before,   ///< Before each half of a layer.
    After,    ///< After each residual sum, as in BERT.
    Both,     ///< Before and after each half, as in Gemma 2.
    Parallel, ///< One norm feeds both halves, as in GPT-J.
};

/// Layers of one kind, wherever they lie in the stack.
struct LayerGroup {
    double count = 1;
    Mixer mixer = Mixer::Attention;
    FeedForward feedForward = FeedForward::Dense;
    // 0 takes the shape's own.
    double heads = 0;
    double kvHeads = 0;
    double headWidth = 0;
    double valueWidth = 0;
    double ffn = 0;
    double compression = 0;   ///< Tokens pooled into one entry of the cache; the last `window` are kept whole as well.
    bool sharesCache = false; ///< They read an earlier layer's keys and values, and make none.
    bool sharesWeights = false; ///< They run an earlier layer's weights again.
    bool keyIsValue = false;    ///< One projection gives both.
    bool unindexed = false;     ///< They attend to their whole cache, although the model has an indexer.
    bool sharesIndex = false;   ///< They attend to what an earlier layer's indexer chose.
    bool operator==(const LayerGroup&) const = default;
};

/// The sizes of a transformer or a relative of one. A size of 0 means that the part is absent.
/// The defaults are Llama's. docs/models.md describes each member.
struct TransformerShape {
    bool decoder = true;                 ///< False for an encoder on its own, which is a network.
    InputUnit input = InputUnit::Tokens; ///< What the encoder reads.
    std::vector<LayerGroup> layers;
    double hidden = 0;
    NormPlace norms = NormPlace::Before;
    bool normBias = false;
    double streams = 0; ///< Copies of the residual stream, which hyper-connections mix.

    // Embedding and head.
    double vocabulary = 0;
    bool tied = false;
    bool headBias = false;
    double embeddingWidth = 0;      ///< Where it differs from `hidden`, so that a projection follows.
    double positions = 0;           ///< Rows of a learned position table.
    double layerEmbeddingWidth = 0; ///< Each layer looks up a vector of its own (Gemma 3n).
    double layerEmbeddingVocabulary = 0;

    // Attention.
    double heads = 0;
    double kvHeads = 0;    ///< 0: as many as `heads`.
    double headWidth = 0;  ///< 0: `hidden` ÷ `heads`. With MLA, the plain and the rotary part together.
    double valueWidth = 0; ///< 0: `headWidth`.
    double window = 0;
    bool rotary = true;
    bool qkvBias = false;
    bool outputBias = false;
    bool qkNorm = false;
    bool outputGate = false;
    bool cachesValues = true; ///< False where the cached key is the value as well.
    double queryRank = 0;
    double outputRank = 0; ///< Each of `outputGroups` groups of heads is first narrowed to this.
    double outputGroups = 0;
    double kvRank = 0; ///< MLA.
    double ropeWidth = 0;
    bool cachesLatent = true; ///< False where MLA's keys and values are cached for each head.
    double indexHeads = 0;    ///< The indexer of sparse attention.
    double indexWidth = 0;
    double indexTopK = 0;        ///< Entries of the cache that it chooses for each token.
    double sideProjections = 0;  ///< Square matrices for relative positions or global tokens.
    bool readsEmbedding = false; ///< Attention reads the token's embedding beside the stream (Zamba).

    // Feed-forward.
    double ffn = 0;
    bool gated = true;
    bool mlpBias = false;
    OperatorKind activation = OperatorKind::Silu;
    double experts = 0;
    double activeExperts = 0;
    double expertFfn = 0;   ///< 0: `ffn`.
    double sharedFfn = 0;   ///< All shared experts together.
    double expertWidth = 0; ///< Where experts work in a narrower space than `hidden`.

    // Mamba and linear attention.
    double scanWidth = 0;      ///< Inner channels; for linear attention, value heads × their width.
    double scanState = 0;      ///< State for each channel; for linear attention, a key head's width.
    double scanHeads = 0;      ///< For linear attention, value heads.
    double scanGroups = 0;     ///< For linear attention, key heads.
    double scanTaps = 0;       ///< Of the causal convolution.
    double scanRank = 0;       ///< Of Mamba's step size, or of linear attention's gates where they have a low rank.
    bool fullScanGate = false; ///< Only the decay has that rank, and not the output gate.

    // The encoder of an encoder-decoder.
    double encoderLayers = 0;
    double encoderHeads = 0; ///< 0: `heads`.
    double encoderFfn = 0;   ///< 0: `ffn`.

    // An encoder's two ends.
    double inputSize = 0;   ///< The usual one, in `input` units.
    double channels = 0;    ///< Colours or mel bands.
    double patch = 0;       ///< Pixels a side.
    double extraTokens = 0; ///< Class, distillation and register tokens.
    bool pooler = false;
    bool attentionPool = false; ///< One learned query attends to all tokens (SigLIP).
    double classes = 0;
    double projection = 0; ///< A vision tower's output width: its language model's `hidden`.
    double merge = 0;      ///< Patches that the projection joins into one token.

    bool operator==(const TransformerShape&) const = default;
};

/// Its own, and those of its vision encoder, which hold only where images are sent.
std::vector<Message> warningsWithImages(const Model& model);

/// Checks the shape, folds its layers (which may be listed one by one), and fills in the model's graph, kind, sizes
/// and description. `about` gives the rest: id, name, provenance, warnings (the vision encoder's too), context, stored
/// format and bytes. `vision` is a decoder's vision tower; beside a text encoder, both run in one network, as in CLIP.
Expected<Model> modelFromTransformer(Model about, TransformerShape shape,
                                     std::optional<TransformerShape> vision = std::nullopt);

/// The shape that a model's description gives; nothing for one that is no transformer.
std::optional<TransformerShape> transformerShapeOf(const Model& model);

} // namespace rafter
