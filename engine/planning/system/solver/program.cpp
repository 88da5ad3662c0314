#include "planning/system/solver/program.h"

#include <glpk.h>

#include <cmath>
#include <memory>

namespace rafter {
namespace {

/// Far below the error of any estimate.
constexpr double kCloseEnoughGap = 1e-3;
constexpr int kMostBranches = 1000;

/// GLPK's own rule spends its branches on the counts of nodes, and leaves the large choices open.
void branchOnLargestStake(glp_tree* tree, const std::vector<double>& stakes) {
    glp_prob* problem = glp_ios_get_prob(tree);
    std::pair largest{-1.0, 0};
    for (int column = 1; column <= glp_get_num_cols(problem); ++column) {
        if (glp_ios_can_branch(tree, column) != 0) {
            const double value = glp_get_col_prim(problem, column);
            const double stake = stakes[static_cast<std::size_t>(column - 1)] * (value - std::floor(value));
            largest = stake > largest.first ? std::pair{stake, column} : largest;
        }
    }
    glp_ios_branch_upon(tree, largest.second, GLP_NO_BRNCH);
}

void stopLongSearch(glp_tree* tree) {
    int nodes = 0;
    glp_ios_tree_size(tree, nullptr, nullptr, &nodes);
    const bool hasAnswer = glp_mip_status(glp_ios_get_prob(tree)) == GLP_FEAS;
    if (nodes > (hasAnswer ? 1 : 3) * kMostBranches) {
        glp_ios_terminate(tree);
    }
}

void steerSearch(glp_tree* tree, void* stakes) {
    if (glp_ios_reason(tree) == GLP_IBRANCH) {
        branchOnLargestStake(tree, *static_cast<const std::vector<double>*>(stakes));
    } else if (glp_ios_reason(tree) == GLP_ISELECT) {
        stopLongSearch(tree);
    }
}

/// GLPK keeps its memory by thread, and frees the problem with it.
struct EnvironmentCloser {
    void operator()(glp_prob* /*problem*/) const { glp_free_env(); }
};

} // namespace

int Program::add(const Variable& variable) {
    m_variables.push_back(variable);
    return static_cast<int>(m_variables.size()) - 1;
}

int Program::addReal(double cost) {
    return add({cost, 0, HUGE_VAL, false});
}

// GLPK counts from 1.
std::optional<std::vector<double>> Program::solve() const {
    const std::unique_ptr<glp_prob, EnvironmentCloser> owner(glp_create_prob());
    glp_prob* problem = owner.get();
    glp_term_out(GLP_OFF);
    std::vector<double> stakes;
    for (const Variable& variable : m_variables) {
        stakes.push_back(variable.stake);
        const int column = glp_add_cols(problem, 1);
        glp_set_obj_coef(problem, column, variable.cost);
        glp_set_col_kind(problem, column, variable.isWhole ? GLP_IV : GLP_CV);
        const int bounds = std::isinf(variable.most) ? GLP_LO : variable.most > variable.least ? GLP_DB : GLP_FX;
        glp_set_col_bnds(problem, column, bounds, variable.least, variable.most);
    }
    for (const Row& row : m_rows) {
        std::vector<int> columns{0};
        std::vector<double> factors{0};
        for (const auto& [variable, factor] : row.terms) {
            columns.push_back(variable + 1);
            factors.push_back(factor);
        }
        const int place = glp_add_rows(problem, 1);
        glp_set_row_bnds(problem, place, row.isEquation ? GLP_FX : GLP_UP, row.bound, row.bound);
        glp_set_mat_row(problem, place, static_cast<int>(row.terms.size()), columns.data(), factors.data());
    }
    // The presolver would renumber the columns, so the relaxation is solved here.
    glp_scale_prob(problem, GLP_SF_AUTO);
    glp_smcp relaxation{};
    glp_init_smcp(&relaxation);
    relaxation.msg_lev = GLP_MSG_OFF;
    relaxation.meth = GLP_DUALP;
    glp_simplex(problem, &relaxation);

    glp_iocp options{};
    glp_init_iocp(&options);
    options.msg_lev = GLP_MSG_OFF;
    options.mip_gap = kCloseEnoughGap;
    options.cb_func = steerSearch;
    options.cb_info = &stakes;
    glp_intopt(problem, &options);
    if (const int status = glp_mip_status(problem); status != GLP_OPT && status != GLP_FEAS) {
        return std::nullopt;
    }
    std::vector<double> values(m_variables.size());
    for (std::size_t index = 0; index < values.size(); ++index) {
        values[index] = glp_mip_col_val(problem, static_cast<int>(index) + 1);
    }
    return values;
}

} // namespace rafter
