#pragma once

#include "model/import/file/mapped_file.h"
#include "rafter/format.h"

#include <map>

/// The GGUF format, versions 2 and 3, as ggml's docs/gguf.md describes it.
namespace rafter::gguf {

/// Of keys, and of tensors.
inline constexpr std::uint64_t kMaxEntries = 100'000;

struct Entry {
    std::vector<double> numbers; ///< One, or one for each layer. Longer arrays are only counted.
    std::string text;
    double length = 1;
    bool isArray = false;
};

struct TensorInfo {
    std::vector<double> sizes; ///< The fastest axis first: a matrix is inputs × outputs.
    double elements = 1;
    Bytes bytes;
    std::optional<Format> nearestFormat; ///< Nothing for a type that is newer than this reader.
};

struct Header {
    std::map<std::string, Entry, std::less<>> entries;
    std::map<std::string, TensorInfo, std::less<>> tensors;

    /// The largest of an array; 0 for a key that is absent.
    [[nodiscard]] double number(std::string_view key) const;
    [[nodiscard]] std::string text(std::string_view key) const;
};

/// Reads up to the end of the tensor table, and checks that the file holds what that lists. Throws ImportFailure.
Header readHeader(std::string_view bytes, const ImportProgress& progress);

/// The keys of the first part with the tensors of all, given any part of a split set, or a whole file.
Header readAllParts(const std::filesystem::path& path, const ImportProgress& progress, const SawFile& sawFile);

} // namespace rafter::gguf
