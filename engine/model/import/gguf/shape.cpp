#include "model/import/gguf/shape.h"

#include "model/import/key_names.h"
#include "model/transformer_fields.h"

#include <algorithm>
#include <charconv>
#include <cmath>
#include <fmt/format.h>
#include <set>

namespace rafter::gguf {
namespace {

using KeySet = std::set<std::string, std::less<>>;

/// A header as seen from one layer, or with no prefix from the model as a whole. It notes the keys asked for.
class View {
public:
    View(const Header& header, KeySet& asked, std::string prefix = {}, std::size_t layer = 0)
        : m_header(header), m_asked(asked), m_prefix(std::move(prefix)), m_layer(layer) {}

    [[nodiscard]] std::string architecture() const { return m_header.text("general.architecture"); }

    [[nodiscard]] const Entry* entry(std::string_view key) const {
        m_asked.emplace(key);
        const auto found = m_header.entries.find(fmt::format("{}.{}", architecture(), key));
        return found == m_header.entries.end() || found->second.numbers.empty() ? nullptr : &found->second;
    }

    /// Of an array, this layer's entry or else the largest.
    [[nodiscard]] double key(std::string_view name, double otherwise = 0) const {
        const Entry* found = entry(name);
        if (!found) {
            return otherwise;
        }
        const bool own = !m_prefix.empty() && found->isArray && m_layer < found->numbers.size();
        return own ? found->numbers[m_layer] : std::ranges::max(found->numbers);
    }

    /// Whether any tensor's name begins so.
    [[nodiscard]] bool has(std::string_view start) const {
        const std::string name = m_prefix + std::string(start);
        const auto next = m_header.tensors.lower_bound(name);
        return next != m_header.tensors.end() && next->first.starts_with(name);
    }

    /// Of a weight matrix: axis 0 counts its inputs and axis 1 its outputs.
    [[nodiscard]] double size(std::string_view tensor, std::size_t axis, double otherwise = 0) const {
        const auto found = m_header.tensors.find(fmt::format("{}{}.weight", m_prefix, tensor));
        return found == m_header.tensors.end() || axis >= found->second.sizes.size() ? otherwise
                                                                                     : found->second.sizes[axis];
    }

    [[nodiscard]] std::size_t layer() const { return m_layer; }

private:
    const Header& m_header;
    KeySet& m_asked;
    std::string m_prefix;
    std::size_t m_layer;
};

struct WindowPattern {
    double period = 0;        ///< One layer in this many attends globally; with 0, none does.
    bool globalFirst = false; ///< Otherwise it is the last of them.
    double window = 0;        ///< Where the file states none.
};

/// llama.cpp keeps these in its code (src/models/ARCHITECTURE.cpp), and most files leave them out. It ignores the
/// window where the period is 1.
std::optional<WindowPattern> usualPattern(const View& model) {
    static const std::map<std::string, WindowPattern> kPatterns = {{"llama", {1}},
                                                                   {"phi3", {1}},
                                                                   {"gemma2", {2, false, 4096}},
                                                                   {"gpt-oss", {2}},
                                                                   {"modern-bert", {3, true}},
                                                                   {"afmoe", {4}},
                                                                   {"cohere2", {4}},
                                                                   {"cohere2moe", {4, true}},
                                                                   {"exaone4", {4, false, 4096}},
                                                                   {"exaone-moe", {4, false, 128}},
                                                                   {"laguna", {4, true}},
                                                                   {"llama4", {4, false, 8192}},
                                                                   {"olmo2", {4}},
                                                                   {"smallthinker", {4, true}},
                                                                   {"gemma3n", {5}},
                                                                   {"gemma3", {6}},
                                                                   {"gemma-embedding", {6}},
                                                                   {"plamo3", {8}},
                                                                   {"deepseek4", {0}}};
    // Of EXAONE 4, only the large model has windows.
    if (model.architecture() == "exaone4" && model.key("block_count") - model.key("nextn_predict_layers") != 64) {
        return WindowPattern{1};
    }
    const auto known = kPatterns.find(model.architecture());
    return known == kPatterns.end() ? std::nullopt : std::optional(known->second);
}

bool isWindowed(const View& layer) {
    constexpr std::string_view kKey = "attention.sliding_window_pattern";
    if (const Entry* listed = layer.entry(kKey); listed && listed->isArray) {
        return listed->numbers[layer.layer() % listed->numbers.size()] != 0;
    }
    if (const Entry* windows = layer.entry("attention.sliding_window"); windows && windows->isArray) {
        return layer.key("attention.sliding_window") > 0;
    }
    const WindowPattern usual = usualPattern(layer).value_or(WindowPattern());
    const double period = layer.key(kKey, usual.period);
    return period < 1 || std::fmod(layer.layer() + (usual.globalFirst ? 0.0 : 1.0), period) != 0;
}

Mixer mixerOf(const View& layer, const TransformerShape& shape) {
    const bool attends =
        layer.has("attn_output.") || layer.has("attn_o.") || layer.has("attn_q.") || layer.has("attn_q_a.");
    if (layer.has("ssm_ba.") || layer.has("ssm_beta") || layer.has("time_mix_")) {
        return Mixer::Linear;
    }
    if (layer.has("ssm_")) {
        return attends ? Mixer::Hybrid : layer.has("ssm_x.") ? Mixer::Mamba : Mixer::Mamba2;
    }
    if (layer.has("shortconv.")) {
        return Mixer::ShortConv;
    }
    // A layer without attention has no key-value heads.
    if (layer.key("attention.head_count_kv", attends ? 1 : shape.heads) == 0) {
        return Mixer::None;
    }
    const bool compresses = layer.key("attention.compress_ratios") > 0;
    return shape.window > 0 && !compresses && isWindowed(layer) ? Mixer::Window : Mixer::Attention;
}

FeedForward feedForwardOf(const View& layer, const TransformerShape& shape) {
    if (layer.has("ffn_gate_inp.") || layer.has("ffn_down_exps.")) {
        return FeedForward::Experts;
    }
    if (layer.has("ffn_down.") || layer.has("channel_mix_value.")) {
        return FeedForward::Dense;
    }
    const bool sparse = shape.experts > 1 && layer.layer() >= layer.key("leading_dense_block_count");
    // Where the table lists this layer's output projection but no MLP, it has none.
    if (layer.has("ssm_out.") || layer.has("attn_output.") || (!sparse && layer.key("feed_forward_length") == 0)) {
        return FeedForward::None;
    }
    return sparse ? FeedForward::Experts : FeedForward::Dense;
}

void readSparsity(const View& layer, LayerGroup& group, const TransformerShape& shape) {
    group.compression = layer.key("attention.compress_ratios");
    if (shape.indexHeads == 0 || layer.has("indexer")) {
        return;
    }
    const bool followsIndexer = std::ranges::any_of(shape.layers, [](const LayerGroup& earlier) {
        return earlier.mixer == Mixer::Attention && !earlier.unindexed;
    });
    group.sharesIndex = followsIndexer && group.compression == 0;
    group.unindexed = !group.sharesIndex;
}

void readLatent(const View& layer, TransformerShape& shape) {
    // Some files state a rotary width that the tensors contradict, and old ones no width of the values.
    shape.ropeWidth = layer.size("attn_kv_a_mqa", 1, shape.kvRank + shape.ropeWidth) - shape.kvRank;
    if (const double mixed = layer.size("attn_output", 0); mixed > 0 && shape.heads > 0) {
        shape.valueWidth = std::floor(mixed / shape.heads);
    }
}

void readAttention(const View& layer, LayerGroup& group, TransformerShape& shape) {
    group.heads = layer.key("attention.head_count");
    group.kvHeads = layer.key("attention.head_count_kv");
    if (group.mixer == Mixer::Window) {
        group.headWidth = layer.key("attention.key_length_swa");
        group.valueWidth = layer.key("attention.value_length_swa");
    } else if (group.mixer == Mixer::Attention) {
        readSparsity(layer, group, shape);
    }
    if (shape.kvRank > 0) {
        readLatent(layer, shape);
    }
    group.keyIsValue = layer.has("attn_k.") && !layer.has("attn_v.");
    shape.cachesValues &= !layer.has("attn_kv.") || layer.size("attn_kv", 1) != shape.headWidth;
    shape.qkvBias |= layer.has("attn_q.bias") || layer.has("attn_qkv.bias");
    shape.outputBias |= layer.has("attn_output.bias");
    shape.qkNorm |= layer.has("attn_q_norm.");
    const double queries = shape.kvRank > 0 ? 0 : layer.size("attn_q", 1);
    shape.outputGate |= layer.size("attn_gate", 1, -1) == layer.size("attn_output", 0) ||
                        (queries > 0 && queries == 2 * layer.size("attn_output", 0));
}

void readFeedForward(const View& layer, LayerGroup& group, TransformerShape& shape) {
    if (group.feedForward == FeedForward::Experts) {
        shape.expertFfn = layer.size("ffn_down_exps", 0, shape.expertFfn);
        shape.sharedFfn = layer.size("ffn_down_shexp", 0, layer.size("ffn_down", 0, shape.sharedFfn));
        const double width = layer.size("ffn_down_exps", 1, shape.hidden);
        shape.expertWidth = width == shape.hidden ? 0 : width;
        shape.gated &= !layer.has("ffn_up_exps.") || layer.has("ffn_gate_exps.");
        shape.mlpBias |= layer.has("ffn_down_exps.bias");
    } else if (group.feedForward == FeedForward::Dense) {
        group.ffn = layer.size("ffn_down", 0, layer.key("feed_forward_length"));
        // Some keep gate and up in one tensor of twice the width.
        shape.gated &= layer.has("ffn_gate.") || layer.size("ffn_up", 1, 2 * group.ffn) == 2 * group.ffn;
        shape.gated &= !layer.has("channel_mix_value.");
        shape.mlpBias |= layer.has("ffn_down.bias");
    }
}

void readNorms(const View& layer, TransformerShape& shape) {
    shape.normBias |= layer.has("attn_norm.bias") || layer.has("attn_output_norm.bias");
    const bool normsBeforeMlp = layer.has("ffn_norm.") || layer.has("attn_norm_2.") ||
                                layer.has("post_attention_norm.") || layer.has("attn_output_norm.");
    if (layer.has("layer_output_norm.")) {
        shape.norms = NormPlace::After;
    } else if (layer.has("post_ffw_norm.") && layer.has("attn_norm.")) {
        shape.norms = NormPlace::Both;
    } else if (layer.has("attn_output.") && layer.has("ffn_down.") && layer.has("attn_norm.") && !normsBeforeMlp) {
        shape.norms = NormPlace::Parallel;
    }
}

void readSizes(const View& model, TransformerShape& shape) {
    shape.hidden = model.key("embedding_length", model.size("token_embd", 0));
    shape.heads = model.key("attention.head_count");
    shape.headWidth = model.key("attention.key_length_mla", model.key("attention.key_length"));
    const double valueWidth = model.key("attention.value_length_mla", model.key("attention.value_length"));
    shape.valueWidth = valueWidth == shape.headWidth ? 0 : valueWidth;
    shape.kvRank = model.key("attention.kv_lora_rank");
    shape.queryRank = model.key("attention.q_lora_rank");
    shape.ropeWidth = shape.kvRank > 0 ? model.key("rope.dimension_count") : 0;
    shape.cachesLatent = shape.kvRank == 0 || model.key("attention.key_length_mla") > 0;
    shape.outputRank = model.key("attention.output_lora_rank");
    shape.outputGroups = model.key("attention.output_group_count");
    shape.indexHeads = model.key("attention.indexer.head_count");
    shape.indexWidth = model.key("attention.indexer.key_length");
    shape.indexTopK = model.key("attention.indexer.top_k") * model.key("attention.indexer.block_size", 1);
    shape.streams = model.key("hyper_connection.count");
    const double window = model.key("attention.sliding_window", usualPattern(model).value_or(WindowPattern()).window);
    shape.window = window < model.key("context_length", window + 1) ? window : 0;

    shape.ffn = model.key("feed_forward_length");
    shape.experts = model.key("expert_count");
    shape.activeExperts = model.key("expert_used_count");
    shape.expertFfn = model.key("expert_feed_forward_length");
    shape.sharedFfn =
        model.key("expert_shared_feed_forward_length", model.key("expert_shared_count") * shape.expertFfn);

    const double rwkvHead = model.key("wkv.head_size");
    shape.scanWidth = model.key("ssm.inner_size", rwkvHead > 0 ? shape.hidden : 0);
    shape.scanState = model.key("ssm.state_size", rwkvHead);
    shape.scanGroups = model.key("ssm.group_count", rwkvHead > 0 ? std::floor(shape.hidden / rwkvHead) : 0);
    shape.scanTaps = model.key("ssm.conv_kernel", model.key("shortconv.l_cache"));
    shape.scanHeads = shape.scanRank = model.key("ssm.time_step_rank");
    // Kimi's delta attention has as many heads as the model.
    if (const double width = model.key("kda.head_dim"); width > 0) {
        shape.scanHeads = shape.scanGroups = shape.heads;
        shape.scanWidth = shape.heads * width;
        shape.scanState = width;
    }
}

void readEnds(const Header& header, const View& model, TransformerShape& shape) {
    const auto tokens = header.entries.find("tokenizer.ggml.tokens");
    shape.vocabulary = model.size("token_embd", 1,
                                  model.key("vocab_size", tokens == header.entries.end() ? 0 : tokens->second.length));
    shape.tied = !model.has("output.weight");
    shape.headBias = model.has("output.bias");
    shape.positions = model.size("position_embd", 1);
    shape.rotary = shape.positions == 0 && !model.has("enc.blk.");
    shape.layerEmbeddingWidth = model.key("embedding_length_per_layer_input");
    shape.layerEmbeddingVocabulary = model.size("per_layer_token_embd", 1);

    const std::string architecture = model.architecture();
    const bool encoderOnly = model.has("enc.blk.") && !model.has("dec.blk.");
    const bool embeds = model.key("pooling_type") > 0 || architecture.find("embed") != std::string::npos;
    shape.decoder = model.key("attention.causal", 1) != 0 && !encoderOnly && !embeds &&
                    architecture.find("bert") == std::string::npos;
    if (!shape.decoder) {
        constexpr double kUsualTokens = 128;
        shape.inputSize = std::min(kUsualTokens, model.key("context_length", kUsualTokens));
    }
}

double layerCount(const View& model) {
    return model.key("decoder_block_count", model.key("block_count")) - model.key("nextn_predict_layers");
}

void warnOfAssumptions(const View& model, const TransformerShape& shape, std::vector<Message>& warnings) {
    const Entry* windows = model.entry("attention.sliding_window");
    if (shape.window > 0 && windows && !windows->isArray && !model.entry("attention.sliding_window_pattern") &&
        !usualPattern(model)) {
        warnings.push_back(Message::tr("The file does not say which layers use its window of %1 tokens; assumed all.")
                               .with(Amount(shape.window, Unit::Count)));
    }
    if (!shape.cachesLatent) {
        warnings.push_back(Message::tr("The file has no “%1” key, so llama.cpp caches each head’s keys and values "
                                       "and not the smaller latent vector.")
                               .with("attention.key_length_mla"));
    }
}

std::vector<std::string> unreadKeys(const Header& header, const std::string& architecture, KeySet read) {
    // The tensors say the same.
    read.insert({"leading_dense_block_count", "full_attention_interval", "interleave_moe_layer_step",
                 "moe_every_n_layers", "moe_latent_size", "expert_latent_length", "use_parallel_residual",
                 "attention.key_length_swa", "attention.value_length_swa", "attention.sliding_window_pattern",
                 "attention.head_count_kv", "attention.shared_kv_layers", "rope.dimension_count"});
    const std::string prefix = architecture + ".";
    std::vector<std::string> unread;
    for (const auto& named : header.entries) {
        const Entry& entry = named.second;
        const auto kind = !entry.numbers.empty() ? kindOfNumber(std::ranges::max(entry.numbers))
                          : entry.text.empty()   ? std::nullopt
                                                 : std::optional(KeyValue::Text);
        if (!named.first.starts_with(prefix) || !kind) {
            continue;
        }
        const std::string key = named.first.substr(prefix.size());
        if (!read.contains(key) && looksStructural(key, *kind)) {
            unread.push_back(key);
        }
    }
    return unread;
}

} // namespace

TransformerShape shapeOf(const Header& header, std::vector<Message>& warnings) {
    KeySet asked;
    const View model(header, asked);
    const double layers = layerCount(model);
    if (!model.entry("block_count")) {
        throw ImportFailure{
            Message::tr("the key “%1.block_count” is missing, so this is no language model or text encoder")
                .with(model.architecture())};
    }
    if (!(layers >= 1 && layers <= kMostLayers)) {
        throw ImportFailure{Message::tr("%1.block_count: must be from 1 to %2, found %3")
                                .with(model.architecture(), Amount(kMostLayers, Unit::Count), layers)};
    }
    TransformerShape shape;
    readSizes(model, shape);
    readEnds(header, model, shape);
    shape.encoderLayers = model.has("dec.blk.") ? model.key("block_count") : 0;

    const char* stack = model.has("dec.blk.") ? "dec." : model.has("enc.blk.") ? "enc." : "";
    for (std::size_t index = 0; index < layers; ++index) {
        const View layer(header, asked, fmt::format("{}blk.{}.", stack, index), index);
        LayerGroup group{.mixer = mixerOf(layer, shape), .feedForward = feedForwardOf(layer, shape)};
        if (group.mixer == Mixer::Attention || group.mixer == Mixer::Window || group.mixer == Mixer::Hybrid) {
            readAttention(layer, group, shape);
            group.sharesCache = index >= layers - model.key("attention.shared_kv_layers");
        }
        if (group.mixer == Mixer::Linear) {
            // The key that gives Mamba's rank counts the heads here.
            shape.scanRank = layer.size("ssm_f_a", 1);
            shape.fullScanGate = shape.scanRank > 0 && !layer.has("ssm_g_a.");
        }
        readFeedForward(layer, group, shape);
        readNorms(layer, shape);
        if (group.mixer != Mixer::None || group.feedForward != FeedForward::None) {
            shape.layers.push_back(group);
        }
    }
    shape.activation =
        shape.gated && !model.architecture().starts_with("gemma") ? OperatorKind::Silu : OperatorKind::Gelu;
    warnOfAssumptions(model, shape, warnings);
    if (const auto unread = unreadKeys(header, model.architecture(), asked); !unread.empty()) {
        warnings.push_back(unreadKeysWarning(unread));
    }
    return shape;
}

double languageWeights(const Header& header) {
    KeySet asked;
    const double layers = layerCount(View(header, asked));
    double weights = 0;
    for (const auto& [name, tensor] : header.tensors) {
        std::size_t layer = 0;
        if (name.starts_with("blk.")) {
            std::from_chars(name.data() + 4, name.data() + name.size(), layer);
        }
        const bool apart =
            name.starts_with("rope_") || name.starts_with("v.") || name.starts_with("mm.") || name.starts_with("a.");
        weights += apart || layer >= layers ? 0 : tensor.elements;
    }
    return weights;
}

} // namespace rafter::gguf
