#pragma once

#include "widgets/inspector/folded_section.h"

namespace rafter {

class Label;

/// A service's demand in its user's words: a trace, users, percentiles, lengths and prefixes.
class TrafficSection : public FoldedSection {
    Q_OBJECT

public:
    TrafficSection();

    static bool shows(const Field& field);

signals:
    void traceRequested();

protected:
    [[nodiscard]] bool holds(const Field& field) const override { return shows(field); }
    void build(QGridLayout& grid) override;
    void refresh() override;
    [[nodiscard]] bool offers(const Field& field) const override;

private:
    Label* m_demand = nullptr;
    Label* m_hint = nullptr;
    LinkButton* m_trace = nullptr;
};

/// How one card serves: its pools, speculation and host cache.
class PoolsSection : public FoldedSection {
    Q_OBJECT

public:
    PoolsSection();

    static bool shows(const Field& field);

protected:
    [[nodiscard]] bool holds(const Field& field) const override { return shows(field); }
    void build(QGridLayout& grid) override;
    void refresh() override;
};

} // namespace rafter
