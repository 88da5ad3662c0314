#include "lessons/classroom/draft.h"

#include "cost/assumptions.h"
#include "estimate/fields.h"
#include "lessons/board_reader.h"
#include "lessons/board_writer.h"
#include "lessons/figures.h"
#include "lessons/steps.h"
#include "study/own_chips.h"
#include "units/list.h"
#include "units/text.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <boost/algorithm/string/replace.hpp>
#include <cmath>
#include <set>

namespace rafter {
namespace {

/// The teacher's board under the keys that the lesson has for the same cards and workloads.
Study withLessonKeys(Study study, const BoardChanges& teachers, const NamedBoard& lessons) {
    constexpr Key kNotInLesson = 1'000'000;
    const auto rekeyed = [&](Key key, const KeysByName& own, const KeysByName& theirs) {
        const auto found = theirs.find(nameOfKey(own, key));
        return found != theirs.end() ? found->second : kNotInLesson + key % kNotInLesson;
    };
    for (Card& card : study.cards) {
        card.key = rekeyed(card.key, teachers.cards, lessons.cards);
        for (Assignment& assignment : card.assignments) {
            assignment.workload = rekeyed(assignment.workload, teachers.workloads, lessons.workloads);
        }
    }
    for (StudyWorkload& workload : study.workloads) {
        workload.key = rekeyed(workload.key, teachers.workloads, lessons.workloads);
    }
    study.current = rekeyed(study.current.value_or(0), teachers.workloads, lessons.workloads);
    return study;
}

std::set<std::string> changedKeys(const Study& before, const Study& after) {
    std::set<std::string> keys;
    for (const Card& card : after.cards) {
        for (const auto& [workload, setup] : card.assignments) {
            const StudyWorkload* old = findWorkload(before, workload);
            const Scenario now = *scenarioOf(after, card.key, workload);
            Scenario was = scenarioOf(before, card.key, workload)
                               .value_or(old != nullptr ? Scenario{old->workload, {}, old->start} : now);
            was.hardware.device = now.hardware.device;
            for (const Field& field : scenarioFields()) {
                if (field.get(was) != field.get(now)) {
                    keys.emplace(field.key);
                }
            }
        }
        const auto [was, now] = std::pair(chipDesignOn(before, card.key), chipDesignOn(after, card.key));
        for (const ChipInput& input : chipInputs()) {
            if (was && now && input.get(*was) != input.get(*now)) {
                keys.insert(chipKey(input));
            }
        }
    }
    for (const auto& [key, value] : after.assumptions) {
        if (!before.assumptions.contains(key) || before.assumptions.at(key) != value) {
            keys.insert(key);
        }
    }
    return keys;
}

/// What a teacher types is text, and holds no formulas.
TaskDraft withBracesDoubled(TaskDraft task) {
    const auto escape = [](std::string& text) {
        boost::replace_all(text, "{", "{{");
        boost::replace_all(text, "}", "}}");
    };
    escape(task.text);
    escape(task.question);
    escape(task.reveal);
    std::ranges::for_each(task.hints, escape);
    return task;
}

class DraftWriter {
public:
    DraftWriter(std::string text, NamedBoard board, const Wording& wording)
        : m_text(std::move(text)), m_board(std::move(board)), m_wording(wording) {}

    /// Every task sets its board up from the one before, since the teacher may have captured any.
    Expected<void> add(const TaskDraft& task, bool opensLesson) {
        if (!task.before.current || task.before.cards.empty()) {
            return fail(Message::tr("the board needs a card and a workload"));
        }
        if (!task.after && (task.kind == TaskDraft::Kind::Factor || task.kind == TaskDraft::Kind::Challenge)) {
            return fail(Message::tr("make the change on the board, and capture it"));
        }
        if (task.kind == TaskDraft::Kind::Challenge && task.goals.empty()) {
            return fail(Message::tr("choose a goal that your change meets"));
        }
        const BoardChanges setUp = boardChanges(m_board, task.before);
        if (opensLesson) {
            m_text += "\n[board]\n";
            addLines("", setUp.lines);
        }
        m_text += "\n[[task]]\n";
        addText("title", task.title);
        addText("show", task.view);
        addText("text", task.text);
        addLines("board.", opensLesson ? std::vector<std::string>() : setUp.lines);
        return apply(setUp).and_then([&] { return addWork(task, setUp); });
    }

    std::string text() && { return std::move(m_text); }

private:
    Expected<void> apply(const BoardChanges& changes) {
        return withBoardLines(m_board, changes.lines, "board").map([&](NamedBoard board) {
            m_board = std::move(board);
        });
    }

    Expected<void> addWork(const TaskDraft& task, const BoardChanges& setUp) {
        const Study before = m_board.study;
        Study after = withLessonKeys(task.after.value_or(task.before), setUp, m_board);
        const BoardChanges change =
            task.after ? boardChanges(m_board, after) : BoardChanges{{}, m_board.cards, m_board.workloads};
        const Study chosen = withLessonKeys({.cards = {{task.card}}}, setUp, m_board);
        const std::string card = nameOfKey(change.cards, chosen.cards.front().key);
        const bool wasThere = m_board.cards.contains(card);
        if (task.kind != TaskDraft::Kind::Winner &&
            (card.empty() || (task.kind == TaskDraft::Kind::Factor && !wasThere))) {
            return fail(Message::tr("choose a card that is on the board before and after the change"));
        }
        addText("select", wasThere ? card : "");
        task.kind == TaskDraft::Kind::Challenge ? addChallenge(task, before, after, card)
                                                : addQuestion(task, card, after, change);
        addLines(task.kind == TaskDraft::Kind::Challenge ? "challenge.solution." : "try.", change.lines);
        addText("reason", task.reason);
        return apply(change);
    }

    void addQuestion(const TaskDraft& task, const std::string& card, const Study& after, const BoardChanges& change) {
        const OfferedFigure& figure = offeredFigures().at(task.figure);
        const std::string now = fmt::format("{}.{}", card, figure.name);
        const auto nameOf = [&](const std::string& name) {
            return catalogOf(after).device(findCard(after, change.cards.at(name))->hardware.device).value()->shortName;
        };
        const auto braced = [](const std::string& formula) { return '{' + formula + '}'; };
        Message question;
        std::vector<Message> results;
        if (task.kind == TaskDraft::Kind::Winner) {
            question = Message::tr("Which card does best in this: %1?").with(figure.label);
            addText(figure.moreIsBetter ? "predict.highest" : "predict.lowest", std::string(figure.name));
            for (const auto& [name, key] : change.cards) {
                if (scenarioOf(after, key, *after.current)) {
                    results.push_back(
                        Message::tr("%1: %2.").with(nameOf(name), braced(fmt::format("{}.{}", name, figure.name))));
                }
            }
        } else if (task.kind == TaskDraft::Kind::Factor) {
            question = Message::tr("On %1, how many times its present value will this be: %2?")
                           .with(nameOf(card), figure.label);
            addText("predict.number", fmt::format("{0} / before.{0}", now));
            addText("predict.unit", "times");
            results = {Message::tr("It went from %1 to %2.").with(braced("before." + now), braced(now))};
        } else {
            question = Message::tr("On %1, what will this be: %2?").with(nameOf(card), figure.label);
            addText("predict.number", now);
            results = {Message::tr("%1: %2.").with(nameOf(card), braced(now))};
        }
        addText("predict.question", trimmed(task.question).empty() ? question.render(m_wording) : task.question);
        results.push_back(Message::of(task.reveal));
        addText("reveal", sentences(results).render(m_wording));
    }

    void addChallenge(const TaskDraft& task, const Study& before, const Study& after, const std::string& card) {
        std::set<std::string> devices;
        for (const Card& each : after.cards) {
            if (findCard(before, each.key) == nullptr) {
                devices.insert(each.hardware.device);
            }
        }
        addList("challenge.may_change", changedKeys(before, after));
        addList("challenge.devices", devices);
        addList("challenge.hints", task.hints);
        m_text += "challenge.goals = [\n";
        std::vector<Message> results;
        for (const auto& [place, limit] : task.goals) {
            const OfferedFigure& figure = offeredFigures().at(place);
            m_text += fmt::format("    {{ label = {}, figure = \"{}\", {} = {} }},\n",
                                  tomlQuoted(figure.label.render(m_wording)), figure.name,
                                  figure.moreIsBetter ? "at_least" : "at_most", limit);
            results.push_back(Message::tr("%1: %2.").with(figure.label, fmt::format("{{{}.{}}}", card, figure.name)));
        }
        m_text += "]\n";
        results.push_back(Message::of(task.reveal));
        addText("reveal", sentences(results).render(m_wording));
    }

    void addText(std::string_view key, const std::string& text) {
        m_text += trimmed(text).empty() ? "" : fmt::format("{} = {}\n", key, tomlQuoted(trimmed(text)));
    }

    void addList(std::string_view key, const auto& items) {
        std::vector<std::string> quoted;
        std::ranges::transform(items, std::back_inserter(quoted), tomlQuoted);
        m_text += quoted.empty() ? "" : fmt::format("{} = [\n    {},\n]\n", key, fmt::join(quoted, ",\n    "));
    }

    void addLines(std::string_view table, const std::vector<std::string>& lines) {
        for (const std::string& line : lines) {
            m_text += fmt::format("{}{}\n", table, line);
        }
    }

    std::string m_text;
    NamedBoard m_board;
    const Wording& m_wording;
};

} // namespace

const std::vector<OfferedFigure>& offeredFigures() {
    static const std::vector<OfferedFigure> kFigures{{"throughput", Message::tr("Work a second")},
                                                     {"latency_ms", Message::tr("Latency (ms)"), false},
                                                     {"ttft_ms", Message::tr("Time to first token (ms)"), false},
                                                     {"tpot_ms", Message::tr("Time per token (ms)"), false},
                                                     {"tops_per_watt", Message::tr("TOPS per watt")},
                                                     {"peak_share", Message::tr("Share of the peak in use")},
                                                     {"memory_used_gb", Message::tr("Memory in use (GB)"), false},
                                                     {"system_power_w", Message::tr("System power (W)"), false},
                                                     {"fleet_devices", Message::tr("Devices needed"), false},
                                                     {"best_usd", Message::tr("Total cost ($)"), false},
                                                     {"battery_hours", Message::tr("Battery life (hours)")},
                                                     {"run_days", Message::tr("Days of training"), false},
                                                     {"die_mm2", Message::tr("Die area (mm²)"), false},
                                                     {"unit_cost_usd", Message::tr("Cost of making one ($)"), false}};
    return kFigures;
}

Expected<std::string> lessonText(const LessonDraft& draft, const Wording& wording) {
    const bool isNew = draft.earlierText.empty();
    const Expected<NamedBoard> start =
        isNew
            ? emptyLessonBoard(draft.title)
            : lessonFromToml(draft.earlierText, draft.title).map([](const Lesson& lesson) { return lesson.lastBoard; });
    if (!start) {
        return fail(start.error());
    }
    const std::string head =
        fmt::format("format = {}\nid = {}\ntitle = {}\nsummary = {}\n{}", kLessonFormat, tomlQuoted(draft.id),
                    tomlQuoted(draft.title), tomlQuoted(trimmed(draft.summary).empty() ? draft.title : draft.summary),
                    draft.isAssignment ? "assignment = true\n" : "");
    DraftWriter writer(isNew ? head : draft.earlierText + '\n', *start, wording);
    for (const TaskDraft& task : draft.tasks) {
        if (const auto added = writer.add(withBracesDoubled(task), isNew && &task == draft.tasks.data()); !added) {
            return fail(Message::tr("“%1”: %2").with(task.title, added.error()));
        }
    }
    return std::move(writer).text();
}

std::optional<double> limitNear(const Evaluation& solution, Key card, std::size_t figure) {
    constexpr double kRoom = 1.1;
    const OfferedFigure& offered = offeredFigures().at(figure);
    const auto found =
        std::ranges::find(solution.cards, card, [](const CardEvaluation& each) { return each.card.key; });
    const Outcome* outcome = found != solution.cards.end() ? found->outcome(solution.study.current) : nullptr;
    const auto value = outcome != nullptr ? lessonFigure(offered.name, {solution, *found, *outcome}) : std::nullopt;
    return value
               ? parseNumber(fmt::format("{:.2g}", offered.moreIsBetter ? value->value / kRoom : value->value * kRoom))
                     .value_or(0)
               : std::optional<double>();
}

} // namespace rafter
