#include "hardware/format_rules.h"

#include "hardware/built_in_file.h"
#include "hardware/provenance.h"
#include "units/text.h"

#include <algorithm>
#include <bitset>

namespace rafter {
namespace {

using FormatSet = std::bitset<static_cast<std::size_t>(Format::Q2K) + 1>;

struct FormatRule {
    std::vector<std::string> runtimes;
    std::vector<std::string> toolchains;
    std::vector<std::string> families;
    std::vector<std::string> devices;
    std::array<FormatSet, 3> ruledOut; ///< By FormatUse.
    FormatSupport support = FormatSupport::Approximates;
    Provenance provenance;

    [[nodiscard]] bool holdsFor(const Device& device, const Runtime& runtime) const {
        const auto takes = [](const std::vector<std::string>& ids, const std::string& id) {
            return ids.empty() || std::ranges::find(ids, id) != ids.end();
        };
        const auto isAncestor = [&](const std::string& family) { return isInFamily(device.family, family); };
        return takes(runtimes, runtime.id) && takes(toolchains, device.engine.toolchain.id) &&
               takes(devices, device.id) && (families.empty() || std::ranges::any_of(families, isAncestor));
    }
};

FormatSet readRuledOutFormats(const TomlValue& rule, std::string_view key) {
    FormatSet formats;
    for (const TomlValue& item : rule.listAt(key)) {
        if (item.text() == "gguf") {
            formats |= FormatSet().set() << static_cast<std::size_t>(Format::Q8_0);
        } else if (const auto format = parseFormat(item.text())) {
            formats.set(static_cast<std::size_t>(*format));
        } else {
            item.reject(Message::tr("“%1” is no number format").with(excerpt(item.text())));
        }
    }
    return formats;
}

FormatRule readFormatRule(const TomlValue& rule, const TomlValue& file) {
    rule.allowOnly({"runtimes", "toolchains", "families", "devices", "weights", "compute", "kv_cache", "refuses",
                    "basis", "source", "note"});
    const auto ids = [&](std::string_view key) {
        std::vector<std::string> texts;
        std::ranges::transform(rule.listAt(key), std::back_inserter(texts), &TomlValue::text);
        return texts;
    };
    return {.runtimes = ids("runtimes"),
            .toolchains = ids("toolchains"),
            .families = ids("families"),
            .devices = ids("devices"),
            .ruledOut = {readRuledOutFormats(rule, "weights"), readRuledOutFormats(rule, "compute"),
                         readRuledOutFormats(rule, "kv_cache")},
            .support = rule.flagOr("refuses", false) ? FormatSupport::Refuses : FormatSupport::Approximates,
            .provenance = readProvenance(rule, file)};
}

const std::vector<FormatRule>& builtInFormatRules() {
    static const auto kRules = readBuiltInFile("catalogs/format-rules.toml", [](const TomlValue& file) {
        std::vector<FormatRule> rules;
        for (const TomlValue& rule : file.listAt("rule")) {
            rules.push_back(readFormatRule(rule, file));
        }
        return rules;
    });
    return kRules;
}

} // namespace

std::vector<Provenance> formatRuleSources() {
    std::vector<Provenance> sources;
    std::ranges::transform(builtInFormatRules(), std::back_inserter(sources), &FormatRule::provenance);
    return sources;
}

FormatSupport FormatRules::support(FormatUse use, Format format) const {
    FormatSupport worst = FormatSupport::Builds;
    for (const FormatRule& rule : builtInFormatRules()) {
        if (rule.ruledOut.at(static_cast<std::size_t>(use))[static_cast<std::size_t>(format)] &&
            rule.holdsFor(m_device, m_runtime)) {
            worst = std::max(worst, rule.support);
        }
    }
    return worst;
}

Format FormatRules::nearest(FormatUse use, Format wanted) const {
    using enum Format;
    if (builds(use, wanted)) {
        return wanted;
    }
    for (const Format format : {Int4, Q4KM, Q4_0, Fp8, Int8, Q8_0, Bf16, Fp16, Fp32}) {
        const bool needsUnit = use == FormatUse::Compute || format == Fp8 || format == Bf16;
        if (nominalBits(format) >= nominalBits(wanted) && builds(use, format) &&
            (!needsUnit || m_device.engine.peak.contains(format))) {
            return format;
        }
    }
    return wanted;
}

} // namespace rafter
