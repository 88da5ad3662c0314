#include "workloads/inputs/field.h"

#include <algorithm>

namespace rafter {

bool Field::takesFlag() const {
    return type == FieldType::Flag || std::ranges::count(choices, std::string_view("yes")) > 0;
}

const FieldUse* Field::useIn(const Kind& kind) const {
    const auto use = std::ranges::find(uses, &kind, &FieldUse::kind);
    return use == uses.end() ? nullptr : &*use;
}

} // namespace rafter
