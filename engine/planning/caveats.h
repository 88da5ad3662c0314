#pragma once

#include "planning/ranking.h"

// What a buyer must know of a cost, in the same words for the search, the board and the report.
// Each is a sentence, or empty where it does not apply.
namespace rafter {

/// "hyperscalers"
Message label(ProviderTier tier);

/// "Too late to buy": a few words, and no sentence.
Message objectionText(const Objection& objection);
/// That its rent is of another tier than the one that is compared.
Message otherTierText(const CostedResult& costed);
/// That owning would be cheaper, and why it is ruled out.
Message againstOwningText(const CostedResult& costed);
/// The objection that the user has set aside.
Message overruledText(const Cost& cost);
/// "one server of 8, 7 idle, with racks and staff", for a cost that has an ownership. No sentence.
Message purchaseText(const Cost& cost);

} // namespace rafter
