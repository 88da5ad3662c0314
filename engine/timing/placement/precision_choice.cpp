#include "timing/placement/precision_choice.h"

#include "hardware/format_rules.h"

#include <algorithm>

namespace rafter {
namespace {

class PrecisionChoice {
public:
    PrecisionChoice(WorkloadKind kind, const Model& model, const Device& device, const Engine& engine,
                    const Runtime& runtime, std::vector<Message>& warnings)
        : m_kind(kind), m_model(model), m_engine(engine), m_runtime(runtime), m_rules(device, runtime),
          m_wide(preferredWideFormat(engine)), m_warnings(warnings) {}

    Expected<Precision> choose(Setup& setup) {
        if (const Message refusal = checkTyped(setup); !refusal.empty()) {
            return fail(refusal);
        }
        const Format weights = setup.weights ? *setup.weights : defaultWeights(setup);
        const WeightRecipe recipe = recipeFor(weights);
        const auto usual = runnable(usualCompute(weights, recipe), false);
        const auto compute = setup.compute ? runnable(*setup.compute, true) : usual;
        if (!compute) {
            return fail(Message::tr("This chip cannot multiply in %1, nor in any wider format.")
                            .with(formatName(setup.compute.value_or(weights))));
        }
        if (!setup.compute && !nativeFormat(m_engine, weights)) {
            warnOfMissingUnit(weights, *compute);
        }
        Precision precision{.weights = weights, .compute = *compute, .blockScaled = m_runtime.integerKernels};
        // Matrix units apply block scales themselves since FP4, which cannot do without them.
        precision.promotesSums =
            (m_model.blockScales || setup.kernelFormat == KernelFormat::Fp8Block) && !has(Format::Fp4);
        setWidths(precision, recipe, compute == usual);
        precision.cache = setup.kvCache.value_or(defaultCache(precision, recipe));
        setBits(precision, recipe, setup.sparse.value_or(false));

        setup.weights = weights;
        setup.compute = setup.compute.value_or(*compute);
        setup.sparse = setup.sparse.value_or(false);
        return precision;
    }

private:
    [[nodiscard]] bool trains() const { return m_kind == WorkloadKind::Training; }
    [[nodiscard]] bool isLanguage() const { return m_model.kind == ModelKind::Language; }
    [[nodiscard]] bool has(Format format) const { return m_engine.peak.contains(format); }
    [[nodiscard]] FormatSupport support(FormatUse use, std::optional<Format> format) const {
        return format && !trains() ? m_rules.support(use, *format) : FormatSupport::Builds;
    }
    [[nodiscard]] bool isWorthUsing(Format format) const {
        return isFastIn(m_engine, format) && support(FormatUse::Compute, format) == FormatSupport::Builds;
    }

    void warnOfMissingUnit(Format wanted, Format used) {
        m_warnings.push_back(Message::tr("This chip has no %1 unit, so it multiplies in %2.")
                                 .with(formatName(wanted), formatName(used)));
    }

    /// The reason for a refusal, if there is one.
    Message checkTyped(const Setup& setup) {
        const auto worded = [&](const Message& text, FormatUse use, Format format) {
            return text.with(m_runtime.name, formatName(format), formatName(m_rules.nearest(use, format)));
        };
        using enum FormatUse;
        const auto cache = isLanguage() ? setup.kvCache : std::nullopt;
        const FormatSupport ofWeights = support(Weights, setup.weights);
        const FormatSupport ofCache = support(Cache, cache);
        if (support(Compute, setup.compute) == FormatSupport::Refuses) {
            return worded(Message::tr("%1 cannot build a model that multiplies in %2 for this chip; the nearest format "
                                      "that it has is %3."),
                          Compute, *setup.compute);
        }
        if (ofWeights == FormatSupport::Refuses) {
            return worded(
                Message::tr("%1 cannot build %2 weights for this chip; the nearest format that it has is %3."), Weights,
                *setup.weights);
        }
        if (ofCache == FormatSupport::Refuses) {
            return worded(Message::tr("%1 cannot keep its KV cache in %2; the nearest format that it has is %3."),
                          Cache, *cache);
        }
        if (ofWeights == FormatSupport::Approximates) {
            m_warnings.push_back(
                worded(Message::tr("%1 has no known %2 format for weights; the nearest format that it has is %3."),
                       Weights, *setup.weights));
        }
        if (ofCache == FormatSupport::Approximates) {
            m_warnings.push_back(
                worded(Message::tr("%1 is not known to keep its KV cache in %2; the nearest format that it has is %3."),
                       Cache, *cache));
        }
        return {};
    }

    Format defaultWeights(const Setup& setup) {
        if (trains()) {
            return setup.compute && nominalBits(*setup.compute) >= 16 ? *setup.compute : m_wide;
        }
        const Format wanted = m_model.storedFormat.value_or(setup.compute.value_or(usualWeights()));
        const Format built = m_rules.nearest(FormatUse::Weights, wanted);
        if (m_model.storedFormat && built != wanted) {
            m_warnings.push_back(Message::tr("%1 cannot run this model’s %2 weights, so they are converted to %3.")
                                     .with(m_runtime.name, formatName(wanted), formatName(built)));
        }
        return built;
    }

    [[nodiscard]] Format usualWeights() const {
        if (m_kind != WorkloadKind::OnDevice) {
            // Language models are published in 16 bits, and nobody widens them to serve them.
            return isLanguage() && m_wide == Format::Fp32 ? Format::Bf16 : m_wide;
        }
        if (isLanguage()) {
            return Format::Int4;
        }
        return isWorthUsing(Format::Int8) ? Format::Int8 : isWorthUsing(Format::Fp8) ? Format::Fp8 : m_wide;
    }

    /// The checkpoint's own where the format names that, and FP4 does name an MXFP4 one.
    [[nodiscard]] WeightRecipe recipeFor(Format weights) const {
        const Format format = weights == Format::Fp4 && m_model.storedFormat == Format::Mxfp4 ? Format::Mxfp4 : weights;
        if (m_model.recipe && m_model.storedFormat == format) {
            return *m_model.recipe;
        }
        WeightRecipe recipe = usualRecipe(m_model, format, m_runtime.quantizesHead);
        if (m_model.recipe && !m_model.storedFormat) {
            recipe.cache = m_model.recipe->cache;
        }
        return recipe;
    }

    /// Narrow weights are widened for their products, unless their activations are narrow too and a unit takes both.
    [[nodiscard]] Format productFormat(const WeightScheme& scheme) const {
        using enum Format;
        if (!scheme.isQuantised()) {
            return m_wide;
        }
        if (m_runtime.integerKernels && isWorthUsing(Int8)) {
            return Int8;
        }
        const bool lacksUnit = (scheme.format == Fp4 || scheme.format == Mxfp4) && !has(Fp4);
        if (!scheme.activations || lacksUnit) {
            return m_wide;
        }
        if (isWorthUsing(*scheme.activations)) {
            return *scheme.activations;
        }
        // An NPU's compiler widens narrow integers to 8 bits; kernels for GPUs and CPUs unpack them to floats.
        const bool widensToInt8 = !isFloatingPoint(*scheme.activations) && !m_engine.toolchain.programmable;
        return widensToInt8 && isWorthUsing(Int8) ? Int8 : m_wide;
    }

    /// What the weights that give the checkpoint its name multiply in.
    [[nodiscard]] Format usualCompute(Format weights, const WeightRecipe& recipe) const {
        using enum WeightRole;
        if (nominalBits(weights) >= 16) {
            return weights;
        }
        for (const bool mustMatch : {true, false}) {
            for (const WeightRole role : {Expert, Mlp, Attention, Other}) {
                if (recipe[role].isQuantised() && (!mustMatch || recipe[role].format == weights)) {
                    return productFormat(recipe[role]);
                }
            }
        }
        return m_wide;
    }

    std::optional<Format> runnable(Format wanted, bool typed) {
        auto format = nativeFormat(m_engine, wanted);
        // Toolchains for FP16 engines take FP32 models and run them in FP16.
        format = format || trains() || !has(Format::Fp16) ? format : Format::Fp16;
        if (format == Format::Fp32 && m_runtime.usesTf32 && has(Format::Tf32)) {
            return Format::Tf32;
        }
        if (typed && format && format != wanted) {
            warnOfMissingUnit(wanted, *format);
        }
        if (support(FormatUse::Compute, format) == FormatSupport::Builds) {
            return format;
        }
        m_warnings.push_back(Message::tr("%1 has no %2 kernels for this chip, so it multiplies in %3.")
                                 .with(m_runtime.name, formatName(*format), formatName(m_wide)));
        return m_wide;
    }

    /// A compute format other than the recipe's own holds for every quantised role.
    void setWidths(Precision& precision, const WeightRecipe& recipe, bool followsRecipe) const {
        const bool byRole = isLanguage() && nominalBits(precision.weights) < 16;
        std::array<Format, kWeightRoleCount> formats{};
        for (std::size_t role = 0; role < kWeightRoleCount; ++role) {
            const WeightScheme& scheme = recipe.roles.at(role);
            formats.at(role) =
                byRole && (followsRecipe || !scheme.isQuantised()) ? productFormat(scheme) : precision.compute;
        }
        for (const WeightRole role : {WeightRole::Attention, WeightRole::Mlp, WeightRole::Expert}) {
            const Format format = formats.at(static_cast<std::size_t>(role));
            if (followsRecipe && nominalBits(format) < nominalBits(precision.compute)) {
                precision.compute = format;
            }
        }
        const bool keepsWide = nominalBits(precision.compute) < 16 && (isLanguage() || trains());
        precision.wide = keepsWide ? m_wide : precision.compute;
        for (std::size_t role = 0; role < kWeightRoleCount; ++role) {
            const Format format = formats.at(role);
            precision.widths.at(role) = format == precision.compute ? ProductWidth::Narrowest
                                        : format == Format::Fp8     ? ProductWidth::Fp8
                                                                    : ProductWidth::Wide;
        }
    }

    [[nodiscard]] Format defaultCache(const Precision& precision, const WeightRecipe& recipe) const {
        if (recipe.cache && !trains() && m_rules.builds(FormatUse::Cache, *recipe.cache)) {
            return *recipe.cache;
        }
        const bool narrowFloats = nominalBits(precision.weights) <= 8 && isFloatingPoint(precision.weights);
        if (m_runtime.narrowCache && narrowFloats && has(Format::Fp8)) {
            return Format::Fp8;
        }
        return precision.wide == Format::Bf16 && !m_runtime.integerKernels ? Format::Bf16 : Format::Fp16;
    }

    void setBits(Precision& precision, WeightRecipe recipe, bool sparse) {
        precision.sparse = sparse && m_engine.sparseSpeedup;
        if (precision.sparse) {
            // Half of the values, each with a 2-bit index (Mishra et al. 2021).
            for (const WeightRole role :
                 {WeightRole::Other, WeightRole::Attention, WeightRole::Mlp, WeightRole::Expert}) {
                recipe[role].bits = recipe[role].bits / 2 + 1;
            }
        }
        std::ranges::transform(recipe.roles, precision.bits.begin(), &WeightScheme::bits);
    }

    WorkloadKind m_kind;
    const Model& m_model;
    const Engine& m_engine;
    const Runtime& m_runtime;
    FormatRules m_rules;
    Format m_wide;
    std::vector<Message>& m_warnings;
};

} // namespace

Expected<Precision> choosePrecision(Setup& setup, WorkloadKind kind, const Model& model, const Device& device,
                                    const Engine& engine, const Runtime& runtime, std::vector<Message>& warnings) {
    return PrecisionChoice(kind, model, device, engine, runtime, warnings).choose(setup);
}

} // namespace rafter
