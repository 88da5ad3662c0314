#include "calibrate/cross_validation.h"

#include "estimate/bands.h"
#include "units/parallel.h"

#include <algorithm>
#include <set>

namespace rafter {
namespace {

void predict(Trial& trial, Holdout holdout, const Profiles& profiles) {
    const Sample& sample = trial.sample;
    const auto index = static_cast<std::size_t>(holdout);
    trial.tried.at(index) = true;
    trial.predictions.at(index).reset();
    if (auto result = sample.estimateUnder(profileOf(profiles, scopeOf(sample.job)))) {
        addBands(*result, profiles, sample.job);
        trial.predictions.at(index) =
            TrialEstimate{result->metrics.at(sample.row->metric), result->power,
                          result->memory ? std::optional(result->memory->total()) : std::nullopt};
    }
}

std::string_view groupOf(const Sample& sample, Holdout holdout) {
    return holdout == Holdout::Models    ? std::string_view(sample.job.model->id)
           : holdout == Holdout::Devices ? std::string_view(sample.job.device->id)
           : holdout == Holdout::SetUps  ? std::string_view(sample.setUp)
                                         : sample.organisation;
}

struct Fold {
    Holdout holdout = Holdout::None;
    std::set<std::string_view> groups;
    bool kernelsOnly = false;

    [[nodiscard]] bool leavesOut(const Sample& sample) const { return groups.contains(groupOf(sample, holdout)); }
    [[nodiscard]] bool scores(const Sample& sample) const {
        if (holdout == Holdout::SetUps) {
            return !sample.setUp.empty();
        }
        return holdout == Holdout::Organisation || sample.timesHardware() == kernelsOnly;
    }
};

/// Kernels are quick to fit, so there each device has a fold of its own.
std::vector<Fold> foldsOf(std::span<const Trial> trials) {
    std::vector<Fold> folds;
    for (const Fold& kind : {Fold{Holdout::Organisation},
                             {Holdout::Models},
                             {Holdout::Devices},
                             {Holdout::SetUps},
                             {Holdout::Devices, {}, true}}) {
        std::set<std::string_view> groups;
        for (const Trial& trial : trials) {
            if (kind.scores(trial.sample)) {
                groups.insert(groupOf(trial.sample, kind.holdout));
            }
        }
        if (kind.holdout == Holdout::Organisation || kind.kernelsOnly) {
            for (const std::string_view group : groups) {
                folds.push_back({kind.holdout, {group}, kind.kernelsOnly});
            }
        } else {
            for (const std::set<std::string_view>& dealt : dealOut({groups.begin(), groups.end()})) {
                folds.push_back({kind.holdout, dealt});
            }
        }
    }
    return folds;
}

/// The first run of each publisher's runtime and device is entered as a user would, and the others are estimated.
void predictAfterOneRun(std::span<Trial* const> leftOut, const Profiles& profiles) {
    std::map<std::tuple<std::string, std::string, std::string, ScopeView>, Profiles> adjusted;
    for (Trial* trial : leftOut) {
        const Sample* sample = &trial->sample;
        if (!sample->row->timed() || !sample->row->isFitted() || sample->timesHardware()) {
            continue;
        }
        const std::tuple setUp{sample->row->table, sample->row->publisher, sample->job.device->id,
                               scopeOf(sample->job)};
        if (const auto entered = adjusted.find(setUp); entered != adjusted.end()) {
            predict(*trial, Holdout::AllButOneRun, entered->second);
        } else {
            adjusted.emplace(setUp, refitProfiles({&sample, 1}, profiles));
        }
    }
}

void scoreFold(const Fold& fold, const Profiles& profiles, std::span<Trial> trials) {
    std::vector<Trial*> leftOut;
    for (Trial& trial : trials) {
        if (fold.leavesOut(trial.sample) && fold.scores(trial.sample)) {
            predict(trial, fold.holdout, profiles);
            leftOut.push_back(&trial);
        }
    }
    if (fold.holdout == Holdout::Organisation) {
        predictAfterOneRun(leftOut, profiles);
    }
}

std::vector<const Sample*> samplesOf(std::span<const Trial> trials, const SampleFilter& filter) {
    std::vector<const Sample*> samples;
    for (const Trial& trial : trials) {
        if (trial.sample.row->isFitted() && filter(trial.sample)) {
            samples.push_back(&trial.sample);
        }
    }
    return samples;
}

bool anySample(const Sample& /*sample*/) {
    return true;
}

} // namespace

std::string_view holdoutId(Holdout holdout) {
    constexpr std::array kIds{"fitted",          "models_left_out", "devices_left_out", "publisher_left_out",
                              "one_run_entered", "setups_left_out"};
    return kIds.at(static_cast<std::size_t>(holdout));
}

Expected<std::vector<Trial>> makeTrials(std::span<const Measurement> rows, const Catalog& catalog) {
    std::set<std::string_view> namingSetUps;
    for (const Measurement& row : rows) {
        if (!row.setUp.empty()) {
            namingSetUps.insert(row.table);
        }
    }
    std::vector<Trial> trials;
    for (const Measurement& row : rows) {
        auto sample = makeSample(row, catalog);
        if (!sample) {
            return fail(sample.error());
        }
        if (namingSetUps.contains(row.table)) {
            sample->setUp = row.table + (row.setUp.empty() ? " row " + row.id : " " + row.setUp);
        }
        trials.push_back({std::move(*sample)});
    }
    return trials;
}

void predictWith(std::span<Trial> trials, const Profiles& profiles) {
    for (Trial& trial : trials) {
        predict(trial, Holdout::None, profiles);
    }
}

Profiles fitAll(std::span<const Trial> trials) {
    return Calibration(samplesOf(trials, anySample)).fit(anySample);
}

Profiles calibrate(std::span<Trial> trials, Start start) {
    const Calibration calibration(samplesOf(trials, anySample));
    const std::vector<Fold> folds = foldsOf(trials);
    forEachInParallel(folds.size(), [&](std::size_t index) {
        const Fold& fold = folds[index];
        const auto stays = [&](const Sample& sample) {
            return !fold.leavesOut(sample) && (sample.timesHardware() || !fold.kernelsOnly);
        };
        scoreFold(fold,
                  start == Start::FullFit
                      ? calibration.fit(stays)
                      : Calibration(samplesOf(trials, stays), Calibration::Widths::FromTheSamples).fit(anySample),
                  trials);
    });
    return calibration.fit(anySample);
}

} // namespace rafter
