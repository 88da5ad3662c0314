#include "cost/assumptions.h"
#include "views/accuracy/measured.h"
#include "views/report/sections.h"

namespace rafter {

ReportBlocks methodBlocks() {
    return {
        ReportParagraph{Message::tr(
            "Every figure in this report is an estimate; nothing was run. Rafter splits the model's graph over the "
            "devices and times each operator from its arithmetic and its memory traffic, on the unit that the "
            "toolchain would give it. A schedule for serving, training or frames then adds queues, exchanges between "
            "devices and the host's work. Power follows from how busy the units and the memory are.")},
        ReportParagraph{Message::tr(
            "Datasheets give the ceilings. The share of them that a chip reaches is fitted to timed kernels, and what "
            "software adds to published runs, for a runtime on a family of devices and never for a model.")},
        ReportParagraph{
            Message::tr(
                "Costs compare equal work: for each card, the load, layout, runtime and count that were not pinned are "
                "planned for the same demand and targets. A cost's range covers the errors of speed and price. A "
                "listed "
                "price is assumed to be within %1, and an assumed or outdated one within %2. The chances come from a "
                "seeded "
                "draw over those ranges, in which cards of one vendor, family or market err together.")
                .with(Amount(priceError(Basis::Read), Unit::Percent),
                      Amount(priceError(Basis::Assumed), Unit::Percent))},
        accuracyTable()};
}

} // namespace rafter
