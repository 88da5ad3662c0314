#include "study/store/parts.h"
#include "units/text.h"

#include <algorithm>

namespace rafter {
namespace {

/// A workload's own inputs have no card, a card's own have no workload, and an assignment's have both.
bool isStoredAt(FieldOwner owner, bool hasCard, bool hasWorkload) {
    switch (owner) {
    case FieldOwner::Hardware: return hasCard && !hasWorkload;
    case FieldOwner::Setup: return hasWorkload;
    default: return hasWorkload && !hasCard;
    }
}

void writeInputs(StudyDatabase& file, std::optional<Key> card, std::optional<Key> workload, const Scenario& scenario) {
    for (const Field& field : scenarioFields()) {
        const FieldValue value = field.get(scenario);
        if (isStoredAt(field.owner, card.has_value(), workload.has_value()) &&
            !std::holds_alternative<std::monostate>(value)) {
            file.insert("inputs", {keyValue(card), keyValue(workload), std::string(field.key), value});
        }
    }
}

void readWorkloadRow(const StudyRow& row, Study& study) {
    if (findWorkload(study, row.key(0)) != nullptr) {
        row.reject(Message::tr("the key %1 is used twice").with(row.key(0)));
    }
    if (study.workloads.size() == kMaxWorkloads) {
        row.reject(Message::tr("a study holds up to %1 workloads").with(kMaxWorkloads));
    }
    study.workloads.push_back({.key = row.key(0), .name = row.text(1)});
}

void readCardRow(const StudyRow& row, Study& study) {
    if (findCard(study, row.key(0)) != nullptr) {
        row.reject(Message::tr("the key %1 is used twice").with(row.key(0)));
    }
    const int style = row.key(1);
    if (style >= static_cast<int>(kMaxCards) || std::ranges::count(study.cards, style, &Card::style) > 0) {
        row.reject(Message::tr("each card needs a style of its own below %1, found %2").with(kMaxCards, style));
    }
    study.cards.push_back({.key = row.key(0), .style = style});
}

Card& storedCard(const StudyRow& row, Study& study) {
    const auto card = std::ranges::find(study.cards, row.key(0), &Card::key);
    if (card == study.cards.end()) {
        row.reject(Message::tr("there is no card %1").with(row.key(0)));
    }
    return *card;
}

StudyWorkload& storedWorkload(const StudyRow& row, Study& study) {
    const auto workload = std::ranges::find(study.workloads, row.key(1), &StudyWorkload::key);
    if (workload == study.workloads.end()) {
        row.reject(Message::tr("there is no workload %1").with(row.key(1)));
    }
    return *workload;
}

void readAssignmentRow(const StudyRow& row, Study& study) {
    Card& card = storedCard(row, study);
    const Key workload = storedWorkload(row, study).key;
    if (scenarioOf(study, card.key, workload)) {
        row.reject(Message::tr("the key %1 is used twice").with(workload));
    }
    card.assignments.push_back({workload});
}

/// The scenario with the row's value set, after the checks that typed values pass.
Scenario withStoredInput(Scenario scenario, const Field& field, const StudyRow& row) {
    if (const auto set = setField(scenario, field.key, fieldText(row.value(3))); !set) {
        row.reject(set.error());
    }
    return scenario;
}

void readInputRow(const StudyRow& row, const Field& field, Study& study) {
    const bool hasCard = row.keyOrNull(0).has_value();
    const bool hasWorkload = row.keyOrNull(1).has_value();
    if (!isStoredAt(field.owner, hasCard, hasWorkload)) {
        row.reject(Message::tr("“%1” is given for the wrong part of the study").with(field.key));
    }
    if (!hasCard) {
        StudyWorkload& stored = storedWorkload(row, study);
        const Scenario scenario = withStoredInput({.workload = stored.workload, .setup = stored.start}, field, row);
        stored.workload = scenario.workload;
        stored.start = scenario.setup;
        return;
    }
    Card& card = storedCard(row, study);
    if (!hasWorkload) {
        card.hardware = withStoredInput({.hardware = card.hardware}, field, row).hardware;
        return;
    }
    const auto assignment = std::ranges::find(card.assignments, row.key(1), &Assignment::workload);
    if (assignment == card.assignments.end()) {
        row.reject(Message::tr("there is no workload %1").with(row.key(1)));
    }
    assignment->setup = withStoredInput({.setup = assignment->setup}, field, row).setup;
}

} // namespace

void writeBoard(StudyDatabase& file, const Study& study) {
    file.createTable("workloads", "key INTEGER NOT NULL, name TEXT NOT NULL");
    file.createTable("cards", "key INTEGER NOT NULL, style INTEGER NOT NULL");
    file.createTable("assignments", "card INTEGER NOT NULL, workload INTEGER NOT NULL");
    file.createTable("inputs", "card INTEGER, workload INTEGER, field TEXT NOT NULL, value NOT NULL");
    for (const StudyWorkload& workload : study.workloads) {
        file.insert("workloads", {keyValue(workload.key), workload.name});
        writeInputs(file, {}, workload.key, {.workload = workload.workload, .setup = workload.start});
    }
    for (const Card& card : study.cards) {
        file.insert("cards", {keyValue(card.key), keyValue(card.style)});
        writeInputs(file, card.key, {}, {.hardware = card.hardware});
        for (const Assignment& assignment : card.assignments) {
            file.insert("assignments", {keyValue(card.key), keyValue(assignment.workload)});
            writeInputs(file, card.key, assignment.workload, {.setup = assignment.setup});
        }
    }
}

void readBoard(const StudyDatabase& file, OpenedStudy& opened) {
    for (const StudyRow& row : file.rows("workloads", "key, name")) {
        readWorkloadRow(row, opened.study);
    }
    for (const StudyRow& row : file.rows("cards", "key, style")) {
        readCardRow(row, opened.study);
    }
    for (const StudyRow& row : file.rows("assignments", "card, workload")) {
        readAssignmentRow(row, opened.study);
    }
    for (const StudyRow& row : file.rows("inputs", "card, workload, field, value")) {
        if (const Field* field = findField(row.text(2))) {
            readInputRow(row, *field, opened.study);
        } else {
            addNotice(
                opened,
                Message::tr("This Rafter does not know the input “%1”, and leaves it out.").with(excerpt(row.text(2))));
        }
    }
}

} // namespace rafter
