#pragma once

#include "model/model.h"
#include "rafter/scenario.h"

namespace rafter {

/// What an import understood of a model, for the user to check.
struct ImportView {
    struct Figure {
        Message label;
        Message value;
    };
    Message kind;
    std::vector<Figure> figures;
    Message operators; ///< "conv ×53, relu ×49, …", the most frequent first.
    std::vector<Message> assumptions;
    WorkloadKind usualWorkload = WorkloadKind::OnDevice;
};

ImportView importView(const Model& model);

} // namespace rafter
