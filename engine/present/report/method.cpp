#include "calibrate/accuracy.h"
#include "present/decision/wording.h"
#include "present/report/sections.h"

namespace rafter {
namespace {

Message measuredWorkName(const std::string& table) {
    static const std::map<std::string, Message> kNames{{"serving", Message::tr("Language models in the cloud")},
                                                       {"local-llm", Message::tr("Language models on one machine")},
                                                       {"training", Message::tr("Training")},
                                                       {"networks", Message::tr("Fixed-shape networks")},
                                                       {"serving-power", Message::tr("Power in serving")},
                                                       {"edge-power", Message::tr("Power at the edge")}};
    return kNames.contains(table) ? kNames.at(table) : Message::of(table);
}

DataCell recordedShare(std::optional<double> share) {
    return share ? DataCell(Amount(*share, Unit::Percent)) : mutedCell(Message::of("–"));
}

DataCell recordedError(const std::optional<ErrorStats>& error) {
    DataCell cell = recordedShare(error ? std::optional(error->median) : std::nullopt);
    cell.below = error ? Message::of(Amount(error->p90, Unit::Percent)) : Message();
    return cell;
}

DataTable recordedAccuracyTable() {
    DataTable table{
        .title = Message::tr("Error against published measurements"),
        .finding = Message::tr("The median error, and in small figures the error that nine runs in ten stay within"),
        .columns = {{Message::tr("Kind of work"), false},
                    {Message::tr("Runs")},
                    {Message::tr("Speed, fitted")},
                    {Message::tr("Model left out")},
                    {Message::tr("Device left out")},
                    {Message::tr("Publisher left out")},
                    {Message::tr("Within likely range")},
                    {Message::tr("Chip power")}},
        .notes = {Message::tr("“Left out” means that the fit saw no run of that model, device or publisher. Your own "
                              "pilot is most like a publisher left out.")}};
    for (const Accuracy& accuracy : recordedAccuracy()) {
        if (accuracy.under(Way::Fitted) || accuracy.chipPower) {
            table.rows.push_back(
                {{measuredWorkName(accuracy.group), Amount(accuracy.rows), recordedError(accuracy.under(Way::Fitted)),
                  recordedError(accuracy.under(Way::ModelsLeftOut)), recordedError(accuracy.under(Way::DevicesLeftOut)),
                  recordedError(accuracy.under(Way::PublisherLeftOut)), recordedShare(accuracy.bandCoverage),
                  recordedShare(accuracy.chipPower)}});
        }
    }
    return table;
}

} // namespace

ReportBlocks methodBlocks() {
    return {
        ReportParagraph{Message::tr(
            "Every figure in this report is an estimate; nothing was run. Rafter splits the model's graph over the "
            "devices and times each operator from its arithmetic and its memory traffic, on the unit that the "
            "toolchain would give it. A schedule for serving, training or frames then adds queues, exchanges between "
            "devices and the host's work. Power follows from how busy the units and the memory are.")},
        ReportParagraph{Message::tr(
            "Datasheets give the ceilings. The share of them that software reaches is fitted to published "
            "measurements, for a runtime on a family of devices and never for a model. Costs compare equal work: each "
            "fleet is sized for the same demand and targets. The likely ranges cover the error in speed, not changes "
            "in price.")},
        recordedAccuracyTable()};
}

} // namespace rafter
