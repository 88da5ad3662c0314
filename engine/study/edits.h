#pragma once

#include "estimate/fields.h"
#include "study/study.h"

namespace rafter {

/// Adds a card at `position` (the end by default) that holds every workload of the study. Fails on a full board.
Expected<Study> withCard(Study study, std::string device, std::optional<std::size_t> position = {});
Expected<Study> withCardDuplicated(Study study, Key card);
Study withoutCard(Study study, Key card);
Study withCardMoved(Study study, Key card, std::size_t position);

/// Puts a workload on one card, or on all, and makes it current. One that the study has by that name is used again.
Study withWorkload(Study study, StudyWorkload workload, std::optional<Key> card = {});
/// Takes it off one card, or off the study.
Study withoutWorkload(Study study, Key workload, std::optional<Key> card = {});
/// An empty name, or one that another workload has, changes nothing.
Study withWorkloadRenamed(Study study, Key workload, const std::string& name);

/// Writes an edited scenario back: its workload to every card, its hardware and setup to this one.
Study withScenario(Study study, Key card, Key workload, const Scenario& scenario);
/// Sets one input, and lets those that it would contradict give way: the layout to a device count, and the reverse.
Scenario withField(Scenario scenario, const Field& field, const FieldValue& value);
/// Gives every card that holds the workload this card's values for the fields with those keys.
Study withFieldsOnAllCards(Study study, Key card, Key workload, std::span<const std::string_view> keys);

/// Makes the study carry an own device or imported model, in place of any with that id.
Study withDevice(Study study, std::shared_ptr<const Device> device);
Study withModel(Study study, std::shared_ptr<const Model> model);
/// Carries an own device and puts it on this card, in place of the card's hardware and its what-if figures.
Study withDeviceOnCard(Study study, Key card, const std::shared_ptr<const Device>& device);

} // namespace rafter
