#pragma once

#include "model/import/file/mapped_file.h"
#include "model/import/onnx/tensor.h"

#include <map>
#include <set>
#include <unordered_map>

/// The parts of onnx.proto that shapes and costs depend on.
namespace rafter::onnx {

inline constexpr int kMaxNesting = 32;
inline constexpr std::size_t kMaxNodes = 200'000;

struct GraphProto;

struct Attribute {
    Numbers numbers; ///< One or several, whole or real.
    bool real = false;
    bool list = false;
    std::vector<std::string> texts;
    std::optional<Tensor> tensor;
    std::shared_ptr<const GraphProto> graph;
    std::string reference; ///< In a function's body: the caller's attribute that this one stands for.
};
using Attributes = std::map<std::string, Attribute, std::less<>>;

struct Node {
    std::string name;
    std::string type;
    std::string domain; ///< Empty for the standard operators.
    std::string overload;
    std::vector<std::string> inputs; ///< An empty name is an optional input that is left out.
    std::vector<std::string> outputs;
    Attributes attributes;
};

struct Dimension {
    std::optional<double> size;
    std::string symbol;
};

/// What the file says of a value.
struct Declaration {
    std::string name;
    DataType type = DataType::Float;
    std::optional<std::vector<Dimension>> dimensions;
};

struct GraphProto {
    std::vector<Node> nodes; ///< Each after those that it reads.
    std::unordered_map<std::string, Tensor> initializers;
    std::vector<Declaration> inputs;
    std::vector<std::string> outputs;
    std::unordered_map<std::string, Declaration> declared;
};

struct Function {
    GraphProto body;
    Attributes defaults;
};

struct ModelProto {
    GraphProto graph;
    std::optional<std::int64_t> opset;
    std::map<std::string, Function> functions; ///< By functionKey().
    std::set<std::string> dataFiles;           ///< That hold its weights, as seen from its folder.
};

std::string functionKey(const Node& call);

/// Throws ImportFailure. The bytes of weights are stepped over.
ModelProto readModelProto(std::string_view bytes, const ImportProgress& progress);

/// Puts each node after those that it reads, moving as few as it can. Throws ImportFailure on a cycle.
void sortNodes(std::vector<Node>& nodes);

} // namespace rafter::onnx
