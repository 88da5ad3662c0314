#pragma once

#include "model/operator.h"
#include "rafter/units.h"

#include <compare>

namespace rafter {

/// Sequences that each get the same number of new tokens in a pass. Means may be fractions.
struct Segment {
    double sequences = 0;
    double tokens = 0;  ///< New, in each.
    double context = 0; ///< Already cached, in each.

    [[nodiscard]] double total() const { return sequences * tokens; }
};

struct TrainingPass;

/// One run through a graph, as one copy of the model sees it.
struct Pass {
    double samples = 0; ///< For a fixed-shape network.
    Segment prefill;
    Segment decode;
    double logits = 0;       ///< Tokens that reach the head.
    double sourceTokens = 0; ///< What cross-attention looks at.
    double encoded = 0;      ///< Tokens that pass through the encoder of an encoder-decoder.
    const TrainingPass* training = nullptr;
};

/// How one copy of a layer is spread over devices.
/// Attention is split `tp` ways. The experts lie in `ep` groups on max(tp, ep) devices; with ep above tp, that many
/// attention copies each bring their own pass.
struct Shard {
    double tp = 1;
    double ep = 1;
    double expertSpread = 1; ///< Below 1, tokens choose alike: see Parameter::ExpertSpread.
    double expertSkew = 0;   ///< Standard deviation ÷ mean of the experts' popularity.

    [[nodiscard]] double devices() const { return tp > ep ? tp : ep; }
    auto operator<=>(const Shard&) const = default;
};

/// One operator in one pass on the busiest device, in elements.
struct Work {
    Product product;       ///< What the matrix unit is given; padded where the split is uneven.
    double usefulMacs = 0; ///< This device's fair share of the model's own arithmetic.
    double vectorOperations = 0;
    double weights = 0; ///< Read.
    double inputs = 0;
    double outputs = 0;
    double cache = 0; ///< Of the KV cache.
    double state = 0; ///< Of a recurrent state, read and written; see kStateBytes.
};

/// An element of a recurrent state. Its errors add up from token to token, so no cache format narrows it.
inline constexpr Bytes kStateBytes{4};

/// How many times an operator's figures count in a pass.
double itemsOf(const Operator& op, const Pass& pass);
/// Any operator but Attention.
Work workOf(const Operator& op, const Pass& pass, const Shard& shard);
/// Attention runs one kernel for the pass's prefill and one for its decode.
Work attentionWork(const Operator& op, const Segment& segment, double sourceTokens, const Shard& shard);

/// The weights that one device stores of an operator.
double storedWeights(const Operator& op, const Shard& shard);
/// What one device holds of an operator's KV cache for a sequence of this length.
double cachedElements(const Operator& op, double length, const Shard& shard);
/// What one device holds of an operator's recurrent state for one sequence.
double stateElements(const Operator& op, const Shard& shard);

/// The expected number of different experts that tokens reach, each choosing independently.
double distinctExperts(const Routing& routing, double tokens);

/// The expected largest of `groups` counts with this mean and variance (the normal extreme-value bound).
double busiestOf(double groups, double mean, double variance);

} // namespace rafter
