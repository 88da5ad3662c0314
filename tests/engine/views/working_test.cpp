#include "planning/ranking.h"
#include "study/edits.h"
#include "study/ready_made.h"
#include "views/help/glossary.h"
#include "views/help/working.h"
#include "workloads/training/training_detail.h"

#include <algorithm>
#include <gtest/gtest.h>
#include <set>

namespace rafter {
namespace {

/// As a reader would, with a pocket calculator.
double calculate(const WorkingStep& step) {
    double value = 0;
    for (const WorkingTerm& term : step.terms) {
        switch (term.sign) {
        case Sign::Plus: value += term.amount.value; break;
        case Sign::Minus: value -= term.amount.value; break;
        case Sign::Times: value *= term.amount.value; break;
        case Sign::Over: value /= term.amount.value; break;
        }
    }
    return value;
}

void expectSoundStep(const WorkingStep& step) {
    SCOPED_TRACE(step.name.render());
    EXPECT_NEAR(calculate(step), step.result.value, 1e-6 * step.result.value);
    bool added = false;
    for (const WorkingTerm& term : step.terms) {
        EXPECT_GE(term.amount.value, 0) << term.name.render();
        const bool adds = term.sign == Sign::Plus || term.sign == Sign::Minus;
        EXPECT_FALSE(added && !adds) << "Left to right must agree with the usual order of operations";
        added = adds && &term != &step.terms.front();
    }
}

void expectSoundWorking(const Outcome& outcome) {
    const std::vector<WorkingSection> sections = workingOf(outcome);
    for (const WorkingSection& section : sections) {
        std::ranges::for_each(section.steps, expectSoundStep);
    }
    if (!outcome.fits()) {
        return;
    }
    const Result& result = *outcome.result;
    const auto expectEnd = [&](std::size_t section, double headline) {
        EXPECT_NEAR(calculate(sections.at(section).steps.back()), headline, 1e-6 * headline);
    };
    const auto run = wholeRun(result);
    expectEnd(0, run ? run->time.value : result.throughput.value);
    expectEnd(1, achievedTopsPerWatt(result, PowerScope::Chip));
    if (outcome.cost->best) {
        expectEnd(2, headlineCost(*outcome.cost).value);
    }
}

/// Returns how many of them fit.
int expectSoundWorkings(const Study& study) {
    int fitting = 0;
    const auto evaluation = evaluate(study);
    for (const CardEvaluation& card : evaluation->cards) {
        for (const Outcome& outcome : card.outcomes) {
            SCOPED_TRACE(card.label + ", " + outcome.scenario.workload.model);
            expectSoundWorking(outcome);
            fitting += outcome.fits() ? 1 : 0;
        }
    }
    return fitting;
}

TEST(Working, AddsUpForEveryExampleAndReadyWorkload) {
    int fitting = 0;
    for (const ExampleInfo& example : examples()) {
        fitting += expectSoundWorkings(exampleStudy(example.id).value());
    }
    for (const ReadyWorkload& ready : readyWorkloads()) {
        const bool onDevice = ready.workload.workload.kind == WorkloadKind::OnDevice;
        Study study = exampleStudy(onDevice ? "smart-camera" : "chat-service").value();
        study.cards.resize(onDevice ? study.cards.size() : 2);
        study = withoutWorkload(study, *study.current);
        fitting += expectSoundWorkings(withWorkload(study, ready.workload));
    }
    EXPECT_GT(fitting, 40);
}

TEST(Working, AddsUpUnderEveryLoadAndLever) {
    const std::vector<std::function<void(Scenario&)>> changes{
        [](Scenario&) {},
        [](Scenario& scenario) { scenario.setup.draftTokens = 4; },
        [](Scenario& scenario) { scenario.setup.devices = 8; },
        [](Scenario& scenario) { scenario.hardware.powerLimit = Watts(250); },
        [](Scenario& scenario) { scenario.workload.inputTokens = 0; },
        [](Scenario& scenario) { scenario.workload.outputTokens = 0; },
        [](Scenario& scenario) { scenario.workload.outputTokens = 1; },
        [](Scenario& scenario) { scenario.workload.images = 2; },
        [](Scenario& scenario) { scenario.workload.concurrency = 2000; }};
    const Study chat = exampleStudy("chat-service").value();
    const Key card = chat.cards.front().key;
    for (const Load load : {Load::Static, Load::Closed, Load::Offline, Load::Poisson}) {
        for (const auto& change : changes) {
            SCOPED_TRACE(testing::Message()
                         << "load " << static_cast<int>(load) << ", change " << &change - changes.data());
            Scenario scenario = scenarioOf(chat, card, *chat.current).value();
            scenario.workload.load = load;
            scenario.workload.arrivalRate = load == Load::Poisson ? std::optional(2.0) : std::nullopt;
            change(scenario);
            EXPECT_GT(expectSoundWorkings(withScenario(chat, card, *chat.current, scenario)), 0);
        }
    }
}

TEST(Working, MarksTheTermsThatAreWorkedBackFromAResult) {
    const auto evaluation = evaluate(exampleStudy("chat-service").value());
    Outcome outcome = evaluation->cards.front().outcomes.front();
    outcome.cost->best->plan = RentalPlan::OnDemand;
    std::set<std::string> implied;
    for (const WorkingSection& section : workingOf(outcome)) {
        for (const WorkingStep& step : section.steps) {
            for (const WorkingTerm& term : step.terms) {
                if (term.implied) {
                    implied.insert(term.name.render());
                }
            }
        }
    }
    EXPECT_EQ(implied, (std::set<std::string>{"$ per kWh", "PUE", "activations", "device-hours", "for the work",
                                              "rest of the system", "share of the roof reached",
                                              "waiting for other requests' prompts"}));
}

TEST(Working, ARentOfNothingStillAddsUp) {
    const auto evaluation = evaluate(exampleStudy("chat-service").value());
    Outcome outcome = evaluation->cards.front().outcomes.front();
    Rent& rent = outcome.cost->rent.at(RentalPlan::OnDemand);
    rent.offer.rate = {};
    rent.total = {};
    outcome.cost->best = BestCost{
        RentalPlan::OnDemand, {outcome.cost->porting.value}, {outcome.cost->porting.value / outcome.cost->work}};
    expectSoundWorking(outcome);
}

TEST(Glossary, EachTermIsThereOnceWithOneSentence) {
    std::set<std::string> spellings;
    for (const GlossaryEntry& entry : glossary()) {
        EXPECT_TRUE(spellings.insert(entry.term.render()).second) << entry.term.render();
        for (const Message& other : entry.also) {
            EXPECT_TRUE(spellings.insert(other.render()).second) << other.render();
        }
        const std::string meaning = entry.meaning.render();
        EXPECT_EQ(meaning.find('.'), meaning.size() - 1) << meaning;
    }
    for (const char* term : {"TOPS", "TTFT", "TPOT", "MFU", "PUE", "Ridge point", "KV cache"}) {
        EXPECT_TRUE(spellings.contains(term)) << term;
    }
}

} // namespace
} // namespace rafter
