#pragma once

#include "planning/missed.h"
#include "views/fitting_cards.h"
#include "views/labels.h"
#include "views/table_parts.h"

namespace rafter {

Message label(CostItem item);
Message label(RentalPlan plan);
/// To go within a sentence: "owned", "rented on demand".
Message wayOfPaying(std::optional<RentalPlan> plan);

/// What headlineCost() is for: "per 1M tokens", "per run", "per unit".
Message headlineUnit(const Cost& cost, WorkUnit unit);
/// "Tokens per dollar"
Message yieldPerDollar(WorkUnit unit);
/// "Tokens per joule (chip)", with the place where the energy is counted.
Message yieldPerJoule(WorkUnit unit, const Message& where);
/// "3 years at 20,000 tokens/s, 60% busy"
Message describeCostedWork(const Cost& cost, WorkUnit unit);
/// "20 × H100 SXM"
Message fleetText(const Cost& cost, const std::string& device);
/// The same for the devices of one estimate.
Message devicesText(const Result& result, const std::string& device);
/// "BF16, tp 4, 229 requests", for one replica of a result that fits.
Message setupText(const Result& result);
/// "Azure", or "your price".
Message apiProviderText(const std::string& provider);

} // namespace rafter
