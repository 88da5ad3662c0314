#include "timing/placement/operator_list.h"

#include "units/text.h"

#include <algorithm>
#include <fmt/format.h>

namespace rafter {
namespace {

std::vector<std::string> idsOf(std::span<const OperatorKind> kinds) {
    std::vector<std::string> ids(kinds.size());
    std::ranges::transform(kinds, ids.begin(), operatorKindId);
    return ids;
}

} // namespace

Expected<std::vector<OperatorKind>> operatorKindsIn(std::string_view text) {
    constexpr std::string_view kSeparators = " ,;\t";
    std::vector<OperatorKind> kinds;
    for (std::size_t start = text.find_first_not_of(kSeparators); start != std::string_view::npos;) {
        const std::size_t end = text.find_first_of(kSeparators, start);
        std::string word = lowerCase(text.substr(start, end - start));
        std::ranges::replace(word, '_', '-');
        const auto kind = parseOperatorKind(word);
        if (!kind) {
            return fail(Message::tr("unknown operator “%1”; did you mean “%2”?")
                            .with(excerpt(word), nearestWord(word, idsOf(allOperatorKinds()))));
        }
        kinds.push_back(*kind);
        start = text.find_first_not_of(kSeparators, end);
    }
    return kinds;
}

std::optional<std::string> operatorKindsText(std::span<const OperatorKind> kinds) {
    return kinds.empty() ? std::nullopt : std::optional(fmt::to_string(fmt::join(idsOf(kinds), " ")));
}

} // namespace rafter
