#include "calibrate/solver/ridge.h"

#include <Eigen/IterativeLinearSolvers>
#include <Eigen/SparseCore>

namespace rafter {

std::vector<double> solveRidge(std::span<const RidgeTerm> terms, std::span<const double> targets,
                               std::span<const double> start) {
    const auto rows = static_cast<int>(targets.size());
    const auto columns = static_cast<int>(start.size());
    std::vector<Eigen::Triplet<double>> entries;
    entries.reserve(terms.size() + start.size());
    for (const RidgeTerm& term : terms) {
        entries.emplace_back(term.row, term.column, term.value);
    }
    for (int column = 0; column < columns; ++column) {
        entries.emplace_back(rows + column, column, 1);
    }
    Eigen::SparseMatrix<double> system(rows + columns, columns);
    system.setFromTriplets(entries.begin(), entries.end());
    Eigen::VectorXd wanted = Eigen::VectorXd::Zero(rows + columns);
    wanted.head(rows) = Eigen::Map<const Eigen::VectorXd>(targets.data(), rows);

    Eigen::LeastSquaresConjugateGradient<Eigen::SparseMatrix<double>, Eigen::IdentityPreconditioner> solver(system);
    solver.setTolerance(1e-4);
    const Eigen::VectorXd solution =
        solver.solveWithGuess(wanted, Eigen::Map<const Eigen::VectorXd>(start.data(), columns));
    return {solution.begin(), solution.end()};
}

} // namespace rafter
