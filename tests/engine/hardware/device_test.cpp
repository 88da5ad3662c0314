#include "hardware/figure_spec.h"

#include <gmock/gmock.h>
#include <set>

namespace rafter {
namespace {

using testing::HasSubstr;

constexpr std::string_view kSmallestDevice = "id = \"mine\"\nname = \"Mine\"\nclass = \"npu\"\npeak_int8_tops = 8\n"
                                             "memory_gb = 4\nmemory_gb_per_s = 20\ntdp_w = 5\n";

std::string deviceFault(const std::string& text) {
    const Expected<Device> device = deviceFromToml(text, "board.toml");
    return device ? "accepted" : device.error().render();
}

std::string smallestWith(std::string_view from, std::string_view to) {
    std::string text(kSmallestDevice);
    return text.replace(text.find(from), from.size(), to);
}

void expectUsable(const Device& device) {
    SCOPED_TRACE(device.id);
    EXPECT_FALSE(device.family.empty() || device.software.empty() || device.engine.name.empty());
    for (const double value : {device.engine.vectorPeak.value, device.engine.array.depth, device.engine.array.columns,
                               device.engine.array.rows, device.engine.units, device.memory.capacity.value,
                               device.memory.sram.value, device.links.host.value, device.links.scaleUp.value,
                               device.links.scaleOut.value, device.links.scaleUpDomain, device.power.idle.value}) {
        EXPECT_GT(value, 0);
    }
    EXPECT_TRUE(device.engine.toolchain.programmable || device.fallback);
    EXPECT_TRUE(findFigure(device.figures, "host_w"));
    EXPECT_EQ(device.fabric.has_value(), device.deviceClass == DeviceClass::Fpga);
}

TEST(BuiltInDevices, AreCompleteAndHaveNamesOfTheirOwn) {
    std::set<std::string> shortNames;
    for (const std::string& id : builtInDeviceIds()) {
        const auto device = builtInDevice(id);
        EXPECT_EQ(device->id, id);
        EXPECT_TRUE(shortNames.insert(device->shortName).second) << id;
        expectUsable(*device);
    }
    EXPECT_EQ(builtInDevice("no-such-device"), nullptr);
}

TEST(BuiltInDevices, SurviveBeingWrittenAndRead) {
    for (const std::string& id : builtInDeviceIds()) {
        const auto device = builtInDevice(id);
        const Expected<Device> read = deviceFromToml(deviceToToml(*device), id);
        ASSERT_TRUE(read) << read.error().render();
        EXPECT_TRUE(read->figures == device->figures) << id;
        ASSERT_EQ(read->prices.rentals.size(), device->prices.rentals.size());
        for (std::size_t index = 0; index < read->prices.rentals.size(); ++index) {
            EXPECT_EQ(read->prices.rentals[index].rate, device->prices.rentals[index].rate);
            EXPECT_EQ(read->prices.rentals[index].provenance, device->prices.rentals[index].provenance);
        }
    }
}

TEST(BuiltInDevices, HoldWhatTheDriverSeesAndDensePeaks) {
    EXPECT_NEAR(builtInDevice("nvidia-h100-sxm")->memory.capacity / kGigabyte, 85.5, 0.1);
    EXPECT_EQ(builtInDevice("nvidia-h100-pcie")->engine.peak.at(Format::Fp16), 756 * kTops);
    EXPECT_EQ(builtInDevice("google-tpu-v5e")->memory.capacity, Bytes(16.0 * (1 << 30)));
    EXPECT_TRUE(builtInDevice("hailo-8")->memory.onHost);
    EXPECT_TRUE(builtInDevice("google-edge-tpu")->engine.toolchain.singlePartition);
}

TEST(BuiltInDevices, AnOverlayIsItsArraysTimesItsClock) {
    for (const char* id : {"amd-kria-kv260", "amd-zcu102", "amd-vck190", "amd-alveo-u250"}) {
        const auto device = builtInDevice(id);
        const Engine& dpu = device->engine;
        const double operations =
            2 * dpu.array.depth * dpu.array.columns * dpu.array.rows * dpu.units * dpu.clock->value;
        EXPECT_NEAR(dpu.peak.at(Format::Int8).value / operations, 1, 1e-3) << id;
        EXPECT_GT(device->fabric->peak.at(Format::Int8), dpu.peak.at(Format::Int8));
        EXPECT_EQ(dpu.toolchain.id, "vitis-ai");
    }
}

TEST(DeviceFile, SevenLinesMakeADeviceOfAnyClassAndPlatform) {
    for (const std::string& deviceClass : figureSpec("class")->choices) {
        for (const std::string& platform : figureSpec("platform")->choices) {
            const auto device = deviceFromToml(smallestWith("npu", deviceClass) + "platform = '" + platform + "'", "d");
            ASSERT_TRUE(device) << device.error().render();
            expectUsable(*device);
            EXPECT_EQ(findFigure(device->figures, "tdp_w")->provenance.basis, Basis::User);
            EXPECT_EQ(findFigure(device->figures, "idle_w")->provenance.basis, Basis::Assumed);
        }
    }
}

TEST(DeviceFile, ALinkWithoutATopologyIsUsed) {
    const auto device = deviceFromToml(std::string(kSmallestDevice) + "scaleup_gb_per_s = 99", "d");
    EXPECT_EQ(device->links.scaleUp, 99 * kGigabytePerSecond);
}

TEST(DeviceFile, ReadsTheSameAsAnEditorSavesIt) {
    const std::string saved =
        "\xEF\xBB\xBFID = \"Mine\"\r\nname = \" Mine \"\r\n\tClass = \"NPU\"\r\npeak_INT8_tops = 8.0\r\n"
        "memory_gb = 4 # GB\r\nmemory_gb_per_s = 2e1\r\ntdp_w = 5";
    const auto device = deviceFromToml(saved, "d");
    ASSERT_TRUE(device) << device.error().render();
    EXPECT_TRUE(device->figures == deviceFromToml(kSmallestDevice, "d")->figures);
}

TEST(DeviceFile, NamesTheLineTheKeyAndTheCause) {
    const std::string good(kSmallestDevice);
    EXPECT_EQ(deviceFault(smallestWith("tdp_w = 5", "tdp_w = -4")), "board.toml:7: tdp_w: must be above 0, found −4");
    for (const auto& [text, message] : std::vector<std::pair<std::string, std::string>>{
             {good + "sram_kb = 1", ":8: sram_kb: unknown key; did you mean “sram_mb”?"},
             {good + "TDP_W = 1", ":8: TDP_W: is given twice"},
             {good + "clock_mhz = nan", "clock_mhz: must be a finite number"},
             {good + "clock_mhz = \"1 GHz\"", "clock_mhz: must be a number"},
             {good + "compute_units = 1.5", "must be a whole number"},
             {good + "idle_w = 6", "idle_w: must be below the power limit"},
             {good + "memory_visible_gb = 85", "change both"},
             {good + "op_conv = \"maybe\"", "op_conv: must be one of unknown, no, partial, yes"},
             {good + "sram_mb = { value = 1, basis = \"read\" }", "neither a source nor"},
             {good + "scaleup_topology = \"ring\"", "scaleup_gb_per_s"},
             {good + "[[rental]]\nprovider = \"x\"", "“usd_per_device_hour” is missing"},
             {smallestWith("tdp_w = 5", ""), "board.toml: “tdp_w” is missing"},
             {smallestWith("peak_int8_tops = 8", ""), "at least one format"},
             {smallestWith("\"mine\"", "\"a/b\""), "id: may hold only"},
             {smallestWith("20", "3,35"), ":6: is not valid TOML"},
             {"\xFF\xFEi", "UTF-16"},
             {"a = " + std::string(200000, '['), ":1: the line is longer"},
             {"a = " + std::string(100, '[') + std::string(100, ']'), "nested more than"},
         }) {
        EXPECT_THAT(deviceFault(text), HasSubstr(message));
    }
}

} // namespace
} // namespace rafter
