#pragma once

#include <cmath>
#include <optional>
#include <utility>
#include <vector>

namespace rafter {

/// A mixed-integer linear program whose cost is made least. GLPK solves it.
class Program {
public:
    using Terms = std::vector<std::pair<int, double>>;

    // Each returns the variable's number.
    /// `stake` is about how much of the cost hangs on it. The search decides the largest first.
    int addBinary(double cost, double stake) { return add({cost, 0, 1, true, stake}); }
    int addWhole(double cost, double least, double most) { return add({cost, least, most, true, std::abs(cost)}); }
    /// From 0 up.
    int addReal(double cost);

    /// No variable may come twice among the terms.
    void requireAtMost(Terms terms, double bound) { m_rows.push_back({std::move(terms), bound, false}); }
    void requireEqual(Terms terms, double bound) { m_rows.push_back({std::move(terms), bound, true}); }

    /// The best values that a fixed amount of search finds, so that the answer is the same on every machine.
    [[nodiscard]] std::optional<std::vector<double>> solve() const;

private:
    struct Variable {
        double cost = 0;
        double least = 0;
        double most = 0;
        bool isWhole = false;
        double stake = 0;
    };

    struct Row {
        Terms terms;
        double bound = 0;
        bool isEquation = false;
    };

    int add(const Variable& variable);

    std::vector<Variable> m_variables;
    std::vector<Row> m_rows;
};

} // namespace rafter
