#pragma once

#include "hardware/figure.h"
#include "rafter/message.h"

#include <optional>

namespace rafter {

/// Numbers each source when it is first cited.
class References {
public:
    /// From 1; nothing for a figure without a source.
    std::optional<std::size_t> cite(const Provenance& provenance);
    /// "[1] a source  [2] another"
    [[nodiscard]] Message list() const;

private:
    std::vector<std::string> m_sources;
};

} // namespace rafter
