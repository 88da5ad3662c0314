#include "model/import/quantisation/checkpoint.h"

#include "model/import/quantisation/module_table.h"
#include "model/import/quantisation/scheme.h"
#include "units/text.h"

#include <algorithm>
#include <fmt/format.h>
#include <set>

namespace rafter::quantisation {
namespace {

/// Each key is between spaces.
constexpr std::string_view kKeysRead =
    " quant_method quant_algo moe_quant_algo quantized_layers config_groups format bits w_bit nbits weight_bits "
    "head_bits group_size q_group_size mode data_type act_bits lm_head dynamic extra_config store_dtype "
    "modules_in_block_to_quantize load_in_4bit load_in_8bit _load_in_4bit _load_in_8bit bnb_4bit_use_double_quant "
    "quant_type quant_type_kwargs quant_config weights activations activation_scheme weight_block_size "
    "global_quant_config layer_quant_config layer_type_quant_config kv_cache_quant_config kv_cache_scheme "
    "kv_cache_quant_algo ";
constexpr auto kSkipLists =
    std::to_array<std::string_view>({"ignore", "exclude", "exclude_modules", "ignored_layers", "ignored_modules",
                                     "modules_to_not_convert", "llm_int8_skip_modules", "skip_modules"});
/// How the values were found or are packed, which changes neither their size nor their arithmetic.
constexpr std::string_view kKeysOfNoAccount =
    " version producer meta fmt scale_fmt quantization_status global_compression_ratio transform_config sym "
    "zero_point has_zero_point pre_quant_scale desc_act static_groups true_sequential damp_percent batch_size dataset "
    "tokenizer model_name_or_path model_file_base_name model_seqlen checkpoint_format pack_dtype packing_format "
    "backend do_fuse use_exllama exllama_config use_cuda_fp16 cache_block_outputs block_name_to_quantize "
    "module_name_preceding_first_block activation_scale_ub bnb_4bit_compute_dtype bnb_4bit_quant_type "
    "bnb_4bit_quant_storage llm_int8_threshold quant_mode export json_export_config algo_config pack_method "
    "autoround_version iters nsamples seqlen lr minmax_lr amp scale_dtype enable_minmax_tuning enable_quanted_input "
    "gradient_accumulate_steps calibration codebook out_scales linear_class quantization_mode ";

bool isListedIn(std::string_view list, const std::string& key) {
    return list.find(' ' + key + ' ') != std::string_view::npos;
}

bool saysNothing(const Json& value) {
    return value.empty() || value == false;
}

std::string firstOf(const std::set<std::string>& names) {
    constexpr std::size_t kMostNamed = 6;
    const auto end = std::next(names.begin(), static_cast<std::ptrdiff_t>(std::min(names.size(), kMostNamed)));
    return fmt::format("{}{}", fmt::join(names.begin(), end, ", "), end == names.end() ? "" : ", …");
}

/// The texts of a list, which may hold lists.
std::vector<std::string> textsIn(const Json& value) {
    std::vector<std::string> texts;
    if (value.is_string()) {
        texts.push_back(value.get<std::string>());
    } else if (value.is_array()) {
        for (const Json& item : value) {
            std::ranges::move(textsIn(item), std::back_inserter(texts));
        }
    }
    return texts;
}

/// Several modules may be given schemes of their own, as a table by name.
template <typename Visit>
void forEachEntry(const Json& table, const Visit& visit) {
    if (table.is_object()) {
        for (auto entry = table.begin(); entry != table.end(); ++entry) {
            visit(entry.key(), entry.value());
        }
    }
}

/// The config's own table comes first, and the sidecar adds what that leaves out.
Json settingsOf(const Json& file, const Json& language, const Json& sidecar) {
    Json settings = Json::object();
    const auto addMissing = [&](const Json& table) {
        for (const Json* part : {&entryOf(table, {"quantization"}), &table}) {
            forEachEntry(*part, [&](const std::string& key, const Json& value) {
                if (key != "quantization" && !value.is_null()) {
                    settings.emplace(key, value);
                }
            });
        }
    };
    for (const Json* table : {&file, &language}) {
        addMissing(entryOf(*table, {"quantization_config", "compression_config"}));
        addMissing(entryOf(*table, {"quantization"}));
    }
    addMissing(sidecar);
    if (const double bits = numberOf(file, {"quantization_bit"}); bits > 0) {
        addMissing({{"bits", bits}, {"group_size", -1}});
    }
    return settings;
}

Naming namingOf(const Json& settings, const TransformerShape& shape) {
    Naming naming{.scanIsSelfAttention = shape.kvRank > 0 || shape.scanRank > 0};
    for (const std::string_view key : kSkipLists) {
        naming.expertsBesideMlp |= std::ranges::any_of(textsIn(entryOf(settings, {key})), namesExpertsBesideMlp);
    }
    for (const Json* table : {&settings, &entryOf(settings, {"quantized_layers"})}) {
        forEachEntry(*table, [&](const std::string& name, const Json& /*scheme*/) {
            naming.expertsBesideMlp |= namesExpertsBesideMlp(name);
        });
    }
    return naming;
}

/// Applies a config's statements from the most general to the most particular.
class CheckpointReader {
public:
    CheckpointReader(Json settings, const TransformerShape& shape, bool isMlx)
        : m_settings(std::move(settings)), m_table(shape), m_names(m_table.layers(), namingOf(m_settings, shape)),
          m_method(wordOf(m_settings, {"quant_method"})), m_isMlx(isMlx) {}

    void read(const std::string& expertType) {
        readWhole();
        // A config keeps its expert_dtype when a quantiser goes over all of it again.
        readExperts(schemeNamed(wordOf(m_settings, {"quant_algo"})) ? "" : expertType);
        readGroups();
        readOwnSchemes();
        readSkipLists();
        forEachEntry(m_settings, [&](const std::string& key, const Json& value) {
            const bool known = isListedIn(kKeysRead, key) || isListedIn(kKeysOfNoAccount, key) ||
                               std::ranges::count(kSkipLists, key) > 0;
            if (m_isMlx && (!known || key == "lm_head") && (value.is_object() || value.is_boolean())) {
                readMlxModule(key, value);
            } else if (!known && !saysNothing(value)) {
                m_unreadKeys.insert(excerpt(key));
            }
        });
    }

    std::vector<Message> finish(Model& model) {
        const auto cache = readCache();
        model.storedFormat = m_table.mainFormat();
        model.blockScales = model.storedFormat && !setting("weight_block_size").is_null();
        if (model.storedFormat || cache) {
            model.recipe = m_table.recipe();
            model.recipe->cache = cache;
        }
        if (!model.storedFormat && !cache && !m_method.empty() && m_unknownSchemes.empty()) {
            m_unknownSchemes.insert(excerpt(m_method));
        }
        std::vector<Message> warnings;
        const auto warn = [&](const std::set<std::string>& names, const Message& text) {
            if (!names.empty()) {
                warnings.push_back(text.with(firstOf(names)));
            }
        };
        warn(m_unknownSchemes,
             Message::tr("The quantisation “%1” is not understood; choose the weights’ format yourself."));
        warn(m_unknownModules, Message::tr("The quantisation names modules that are not recognised, so the weights’ "
                                           "size may be off: %1."));
        if (model.recipe) {
            warn(m_unreadKeys, Message::tr("These settings of the quantisation were not read: %1."));
        }
        return warnings;
    }

private:
    [[nodiscard]] const Json& setting(std::string_view key) const { return entryOf(m_settings, {key}); }

    void assign(Modules modules, const std::optional<WeightScheme>& scheme, const std::string& name) {
        if (scheme) {
            m_table.assign({modules}, *scheme);
        } else {
            m_unknownSchemes.insert(excerpt(name));
        }
    }

    void assignNamed(const std::string& pattern, const std::optional<WeightScheme>& scheme, const std::string& name) {
        const auto selections = m_names.select(pattern);
        if (!selections) {
            // Once for all layers.
            std::string shown = pattern;
            std::erase_if(shown, [](char letter) { return letter >= '0' && letter <= '9'; });
            if (m_shownModules.insert(shown).second) {
                m_unknownModules.insert(excerpt(pattern));
            }
        } else if (!scheme) {
            m_unknownSchemes.insert(excerpt(name));
        } else {
            for (const Selection& selection : *selections) {
                m_table.assign(selection, *scheme);
            }
        }
    }

    /// What holds for all layers, where the file says so without groups.
    void readWhole() {
        if (m_isMlx) {
            assign(~Modules{0}, schemeOfBits(m_settings, {}, true), "MLX");
            return;
        }
        const std::string algorithm = wordOf(m_settings, {"quant_algo"});
        const Json& global = entryOf(setting("global_quant_config").is_null() ? setting("quant_config") : m_settings,
                                     {"global_quant_config"});
        if (!global.is_null()) {
            assign(kLayerProducts, schemeOfTensors(global), "global_quant_config");
        } else if (!algorithm.empty() && algorithm != "mixed_precision") {
            assign(kLayerProducts, schemeNamed(algorithm, numberOf(m_settings, {"group_size"})), algorithm);
        } else if (const auto scheme = schemeOfMethod(m_settings)) {
            readMethod(*scheme);
        } else if (setting("config_groups").empty()) {
            m_table.assign({kLayerProducts}, schemeNamed(wordOf(m_settings, {"format"})).value_or(WeightScheme()));
        }
    }

    void readMethod(const WeightScheme& scheme) {
        const std::vector<std::string> only = textsIn(setting("modules_in_block_to_quantize"));
        for (const std::string& pattern : only) {
            assignNamed(pattern, scheme, m_method);
        }
        if (only.empty()) {
            // Transformers' MXFP4 converts the experts alone.
            m_table.assign(
                {m_method == "mxfp4" ? modulesOf(Section::Experts) | modulesOf(Section::Mlp) : kLayerProducts}, scheme);
        }
        if (setting("lm_head") == true) {
            m_table.assign({kHead}, scheme);
        }
        if (const Json& bits = setting("head_bits"); bits.is_number()) {
            assign(kHead, schemeOfBits({{"bits", bits}, {"group_size", -1}}, {}, false), "head_bits");
        }
    }

    void readExperts(const std::string& expertType) {
        const std::string own = m_method == "w4afp8" ? m_method : wordOf(m_settings, {"moe_quant_algo", "store_dtype"});
        if (const std::string name = own.empty() ? expertType : own; !name.empty()) {
            // DeepSeek's “fp4” has a power of two as the scale of 32 weights.
            assign(modulesOf(Section::Experts), schemeNamed(name == "fp4" ? "mxfp4" : name), name);
        }
    }

    void readGroups() {
        // Model Optimizer's groups only approximate its own names and its list of layers.
        const std::string algorithm = wordOf(m_settings, {"quant_algo"});
        if (!setting("quantized_layers").empty() || (!algorithm.empty() && schemeNamed(algorithm))) {
            return;
        }
        // A module's name outranks its class, whatever the order of the groups.
        for (const bool byClass : {true, false}) {
            forEachEntry(setting("config_groups"), [&](const std::string& name, const Json& group) {
                // A preset is a name with a list of targets.
                const auto scheme = group.is_array() ? schemeNamed(lowerCase(name)) : schemeOfTensors(group);
                if (group.is_object() && entryOf(group, {"weights"}).is_null()) {
                    return;
                }
                std::vector<std::string> targets = textsIn(group.is_array() ? group : entryOf(group, {"targets"}));
                if (targets.empty()) {
                    targets.emplace_back("Linear");
                }
                for (const std::string& target : targets) {
                    if ((target == "Linear") == byClass) {
                        assignNamed(target, scheme, name);
                    }
                }
            });
        }
    }

    void readOwnSchemes() {
        forEachEntry(setting("quantized_layers"), [&](const std::string& module, const Json& table) {
            const std::string name = wordOf(table, {"quant_algo"});
            assignNamed(module, schemeNamed(name, numberOf(table, {"group_size"})), name.empty() ? module : name);
        });
        for (const std::string_view key : {"layer_type_quant_config", "layer_quant_config"}) {
            forEachEntry(setting(key), [&](const std::string& module, const Json& table) {
                assignNamed(module, schemeOfTensors(table), module);
            });
        }
        forEachEntry(setting("extra_config"), [&](const std::string& module, const Json& table) {
            const bool isExpression = module.find_first_of("*\\") != std::string::npos;
            assignNamed(isExpression ? "re:" + module : module, schemeOfBits(table, m_settings, false), module);
        });
        // GPTQModel: “-:” before an expression skips its modules, and “+:” or nothing changes their settings.
        forEachEntry(setting("dynamic"), [&](const std::string& rule, const Json& table) {
            const bool skips = rule.starts_with("-:");
            assignNamed("re:" + rule.substr(skips || rule.starts_with("+:") ? 2 : 0),
                        skips ? WeightScheme() : schemeOfBits(table, m_settings, false), rule);
        });
    }

    void readMlxModule(const std::string& module, const Json& value) {
        if (value != true) {
            assignNamed(module, value == false ? WeightScheme() : schemeOfBits(value, m_settings, true), module);
        }
    }

    void readSkipLists() {
        for (const std::string_view key : kSkipLists) {
            // What a second quantiser passed over in an FP8 checkpoint is still FP8.
            if (m_method == "fp8" && !setting("quantized_layers").empty() &&
                (key == "ignore" || key == "exclude_modules")) {
                continue;
            }
            for (const std::string& pattern : textsIn(setting(key))) {
                assignNamed(pattern, WeightScheme(), pattern);
            }
        }
    }

    std::optional<Format> readCache() {
        for (const std::string_view key : {"kv_cache_scheme", "kv_cache_quant_algo", "kv_cache_quant_config"}) {
            const Json& stated = setting(key);
            if (saysNothing(stated) || stated == "none") {
                continue;
            }
            // Quark narrows the outputs of the key and value projections.
            const Json& outputs = entryOf(stated.front(), {"output_tensors"});
            if (const auto format = formatOfTensor(outputs.is_null() ? stated : outputs)) {
                return format;
            }
            m_unreadKeys.emplace(key);
        }
        return std::nullopt;
    }

    Json m_settings;
    ModuleTable m_table;
    ModuleNames m_names;
    std::string m_method;
    bool m_isMlx;
    std::set<std::string> m_unknownSchemes;
    std::set<std::string> m_unknownModules;
    std::set<std::string> m_shownModules;
    std::set<std::string> m_unreadKeys;
};

} // namespace

std::vector<Message> readCheckpoint(const CheckpointFiles& files, const TransformerShape* shape, Model& model) {
    const Json& file = files.config;
    Json settings = settingsOf(file, files.language, files.sidecar);
    const std::string expertType = wordOf(file.contains("expert_dtype") ? file : files.language, {"expert_dtype"});
    if (settings.empty() && expertType.empty()) {
        return {};
    }
    const bool isMlx = numberOf(entryOf(file, {"quantization"}), {"bits"}) > 0;
    const TransformerShape plain{.layers = {{.mixer = Mixer::None}}, .hidden = 1};
    CheckpointReader reader(std::move(settings), shape ? *shape : plain, isMlx);
    reader.read(expertType);
    std::vector<Message> warnings = reader.finish(model);
    if (!shape && model.recipe) {
        const WeightScheme scheme = (*model.recipe)[WeightRole::Mlp];
        model.recipe->roles.fill(scheme);
    }
    return warnings;
}

} // namespace rafter::quantisation
