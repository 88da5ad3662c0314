#include "estimate/fields.h"
#include "lessons/board_reader.h"
#include "lessons/board_writer.h"
#include "lessons/classroom/class_views.h"
#include "lessons/classroom/draft.h"
#include "lessons/handouts.h"
#include "study/edits.h"
#include "study/own_chips.h"
#include "study/ready_made.h"
#include "tests/engine/lessons/sample.h"
#include "tests/support/model_writers.h"

#include <gmock/gmock.h>

namespace rafter {
namespace {

using testing::HasSubstr;

std::string handInWith(const std::string& from = {}, const std::string& to = {}) {
    std::string text = lessonTestFile("classroom/hand-in-1.handin.txt");
    return text.replace(text.find(from), from.size(), to);
}

Study withInput(Study study, std::size_t card, std::string_view key, std::string_view text) {
    const Key held = study.cards.at(card).key;
    Scenario scenario = scenarioOf(study, held, *study.current).value();
    EXPECT_TRUE(setField(scenario, key, text));
    const Key workload = *study.current;
    return withScenario(std::move(study), held, workload, scenario);
}

std::vector<Scenario> scenariosOn(const Study& study) {
    std::vector<Scenario> all;
    for (const Card& card : study.cards) {
        for (const Assignment& assignment : card.assignments) {
            all.push_back(*scenarioOf(study, card.key, assignment.workload));
        }
    }
    return all;
}

TEST(BoardWriter, EveryExampleAndEveryLessonStepReadsBack) {
    const auto expectReadBack = [](const NamedBoard& before, const Study& after) {
        const auto read = withBoardLines(before, boardChanges(before, after).lines, "board");
        ASSERT_TRUE(read) << read.error().render();
        const std::vector<Scenario> wanted = scenariosOn(after);
        const std::vector<Scenario> found = scenariosOn(read->study);
        EXPECT_TRUE(std::ranges::is_permutation(found, wanted));
        EXPECT_EQ(chipDesignOn(read->study, read->study.cards.back().key), chipDesignOn(after, after.cards.back().key));
    };
    for (const ExampleInfo& example : examples()) {
        SCOPED_TRACE(example.id);
        expectReadBack(emptyLessonBoard("t"), exampleStudy(example.id).value());
    }
    for (const Lesson& lesson : builtInLessons()) {
        for (const LessonTask& task : lesson.tasks) {
            SCOPED_TRACE(task.title);
            expectReadBack({task.before, task.cardNames, task.workloadNames}, task.after);
        }
    }
}

TEST(LessonDraft, CapturedBoardsMakeALessonThatAgreesWithThem) {
    const Study chat = withInput(exampleStudy("chat-service").value(), 0, "concurrency", "8");
    const Study narrow = withInput(chat, 0, "weights", "fp8");
    const Study camera = exampleStudy("smart-camera").value();
    const Study withRival = withCard(withoutCard(camera, 1), "hailo-8l").value();
    const double speedBefore = evaluate(chat)->cards.at(0).outcomes.at(0).result->throughput.value;
    const auto solution = evaluate(narrow);
    LessonDraft draft{"mine", "My \"lesson\"", "", true};
    draft.tasks = {{.title = "Bits", .reason = "Why?", .before = chat, .after = narrow, .view = "roofline", .card = 1},
                   {.title = "Cameras",
                    .before = camera,
                    .after = withRival,
                    .kind = TaskDraft::Kind::Winner,
                    .card = 2,
                    .figure = 4},
                   {.title = "Goal",
                    .hints = {"Fewer bits."},
                    .before = chat,
                    .after = narrow,
                    .kind = TaskDraft::Kind::Challenge,
                    .card = 1,
                    .goals = {{0, limitNear(*solution, 1, 0).value()}}}};
    const auto solvedDraft = [&] {
        return solveLesson(lessonFromToml(lessonText(draft).value(), "mine.toml").value());
    };
    const auto lesson = solvedDraft();
    EXPECT_EQ(renderedLines(problemsOf(*lesson)), "");
    EXPECT_DOUBLE_EQ(std::get<double>(*lesson->tasks.at(0).answer),
                     solution->cards[0].outcomes[0].result->throughput.value / speedBefore);
    EXPECT_THAT(lesson->tasks.at(2).task.challenge->mayChange, testing::ElementsAre("weights"));
    EXPECT_THAT(verdictOn(lesson->tasks[0], 99.0).render(), testing::Not(HasSubstr("estimates")));
    EXPECT_EQ(stageOf(lesson->tasks[0], {.prediction = 2.0, .done = true}), TaskStage::Reason);

    draft.tasks.back().goals.front().limit *= 10;
    EXPECT_THAT(renderedLines(problemsOf(*solvedDraft())), HasSubstr("The solution does not meet the challenge"));
    draft.tasks.back().goals.clear();
    EXPECT_THAT(lessonText(draft).error().render(), HasSubstr("choose a goal"));
    draft = {.tasks = {draft.tasks.front()}, .earlierText = lessonTestFile("format-1.toml")};
    EXPECT_EQ(solvedDraft()->tasks.back().answer, lesson->tasks[0].answer);
}

TEST(Worksheet, HasEmptyAxesThatHoldTheResult) {
    std::size_t charts = 0;
    for (const ReportBlock& block : worksheetOf(*solveLesson(builtInLessons()[1])).blocks) {
        if (const auto* row = std::get_if<ReportCharts>(&block)) {
            const Chart& chart = row->charts.at(0);
            EXPECT_TRUE(chart.points.empty());
            EXPECT_LT(chart.x.min.value(), chart.x.max.value());
            ++charts;
        }
    }
    EXPECT_EQ(charts, 4U);
}

TEST(HandIns, KeepAllThatProgressKeeps) {
    const Progress progress = progressFromToml(lessonTestFile("progress-2.toml"), "progress.toml").value();
    EXPECT_EQ(progressToToml(progress).size(), lessonTestFile("progress-2.toml").size());
    const HandIn read =
        handInFromText(handInText(*solveLesson(builtInLessons().front()), progress, "2026"), "a").value();
    for (const auto& [title, task] : progress.lessons.at("five-chips")) {
        EXPECT_EQ(read.tasks.at(title), task);
    }
    EXPECT_EQ(startedOver(read.tasks.at("The next model")).first(), Prediction("NVIDIA L4"));
}

TEST(Grading, ChecksDesignsAgainAndNamesWhatItSkips) {
    const writers::ScratchFolder folder;
    const auto named = [](const std::string& name, std::string text) {
        return text.replace(text.find("Ada Lovelace"), 12, name);
    };
    for (const auto& [name, text] : std::vector<std::pair<std::string, std::string>>{
             {"ada.txt", handInWith()},
             {"ada-earlier.txt", handInWith("T10:", "T09:")},
             {"boast.txt", named("=Bob", handInWith("size = 12", "size = 1000"))},
             {"cheat.txt", named("Cy", handInWith("size = 12\",", "size = 12\", \"cards.tpu.peak_factor = 9\","))},
             {"cut.txt", named("Di", handInWith("[end]", ""))},
             {"other.txt", named("Ed", handInWith("five-chips", "theirs"))},
             {"photo.jpg", "\xFF\xD8"}}) {
        static_cast<void>(folder.write(name, text));
    }
    const Gradebook book = gradeFolder(folder.path()).value();
    EXPECT_THAT(renderedLines(book.skipped),
                testing::AllOf(HasSubstr("ada-earlier.txt: is a duplicate"), HasSubstr("cut off"),
                               HasSubstr("other.txt: is for the lesson “theirs”"),
                               HasSubstr("photo.jpg: is no hand-in")));
    const std::string csv = gradebookCsv(book);
    EXPECT_THAT(
        csv,
        HasSubstr("Ada Lovelace,five-chips,5,3,4,0,1,1,6,1,0,2026-12-31T10:00:00Z,ada.txt,wrong,,,wrong,met,,,,'=What "
                  "saves"));
    EXPECT_THAT(csv, HasSubstr("'=Bob,five-chips,5,2,4,0,1,0,"));
    EXPECT_THAT(csv, HasSubstr("Cy,five-chips,5,2,4,0,1,0,"));
    const DataTable wrong = wrongPredictionsTable(book.lessons.at(0));
    EXPECT_EQ(wrong.rows.at(1).cells.at(0).text.render(), "Nearly all");
    EXPECT_EQ(wrong.rows.at(1).cells.at(1).value, 3);
    EXPECT_EQ(classDesignsChart(book.lessons[0]).points.size(), 3U);
}

TEST(StudentsDesign, IsRecordedWithoutTheirOwnDevicesAndNames) {
    const LessonTask& task = builtInLessons().front().tasks.back();
    const auto own = std::make_shared<const Device>(renamedDevice(*builtInDevice("nvidia-l4"), "Mine", {}).value());
    Study design = withCard(withDevice(task.after, own), own->id).value();
    design.workloads.front().name = "My photos";
    EXPECT_EQ(designOf(task, designLines(task, design)), task.after);
}

TEST(StudentsDesign, AndTheFirstPredictionOutlastStartingOver) {
    const TaskProgress again = startedOver({.prediction = 3.0, .done = true, .reason = "So", .board = {"a = 1"}});
    EXPECT_EQ(again, (TaskProgress{.firstPrediction = 3.0, .reason = "So", .board = {"a = 1"}}));
}

TEST(TeachersText, KeepsItsBraces) {
    const LessonDraft draft{.id = "a",
                            .title = "A",
                            .tasks = {{.title = "B",
                                       .text = "Try {1, 8}.",
                                       .before = builtInLessons().front().tasks.front().before,
                                       .kind = TaskDraft::Kind::Winner}}};
    const Lesson lesson = lessonFromToml(lessonText(draft, {}).value(), "a").value();
    EXPECT_EQ(solveLesson(lesson)->tasks.front().text.render(), "Try {1, 8}.");
}

} // namespace
} // namespace rafter
