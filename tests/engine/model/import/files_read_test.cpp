#include "tests/engine/model/import/import_fixture.h"

#include <gmock/gmock.h>
#include <set>

namespace rafter {
namespace {

class FilesOfAnImport : public ImportTest {
protected:
    [[nodiscard]] std::set<std::string> namesSeenFrom(const std::filesystem::path& path) const {
        std::set<std::string> names;
        const auto note = [&](const std::filesystem::path& file) {
            names.insert(file.lexically_relative(m_folder.path()).generic_string());
        };
        std::ignore = importModel(path, {.sawFile = note});
        names.erase(".");
        return names;
    }
};

TEST_F(FilesOfAnImport, AreAllPartsOfASplitGgufEvenAfterAMissingOne) {
    const auto given = m_folder.write("m-00002-of-00003.gguf", writers::GgufFile("llama").part(2, 3).header());
    EXPECT_THAT(namesSeenFrom(given),
                testing::ElementsAre("m-00001-of-00003.gguf", "m-00002-of-00003.gguf", "m-00003-of-00003.gguf"));
}

TEST_F(FilesOfAnImport, AreAConfigAndItsQuantisersFileWhicheverIsGiven) {
    const auto config = m_folder.write("config.json", "{}");
    const auto quantiser = m_folder.write("quantize_config.json", "{}");
    m_folder.write("tokenizer.json", "{}");
    for (const std::filesystem::path& given : {config, quantiser, m_folder.path()}) {
        EXPECT_THAT(namesSeenFrom(given), testing::ElementsAre("config.json", "quantize_config.json")) << given;
    }
}

TEST_F(FilesOfAnImport, IncludeTheWeightsBesideAnOnnxGraph) {
    const std::string graph = writers::OnnxGraph()
                                  .input("x", {1, 4})
                                  .weightIn("data/w.bin", "w", {4, 8})
                                  .node("MatMul", {"x", "w"}, {"y"})
                                  .model();
    EXPECT_THAT(namesSeenFrom(m_folder.write("net.onnx", graph)), testing::ElementsAre("data/w.bin", "net.onnx"));
}

} // namespace
} // namespace rafter
