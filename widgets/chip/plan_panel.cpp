#include "widgets/chip/plan_panel.h"

#include "widgets/base/painted_widget.h"
#include "widgets/base/text.h"
#include "widgets/base/theme.h"
#include "widgets/charts/lettering.h"

#include <QCoreApplication>
#include <QPainter>
#include <cmath>

namespace rafter {
namespace {

class PlanPainter {
public:
    PlanPainter(QPainter& painter, const QRectF& area, const FloorPlan& plan, double steps)
        : m_painter(painter), m_plan(plan), m_steps(steps) {
        const PlanBox all = plan.bounds();
        const QRectF room = area.adjusted(3, 3, -3, -3);
        m_scale = {room.width() / all.width, room.height() / all.height};
        // A schematic may stretch a little to fill its room, and a floor plan not at all.
        const qreal stretch = plan.flows.empty() ? 1 : 1.7;
        m_scale = {std::min(m_scale.x(), stretch * m_scale.y()), std::min(m_scale.y(), stretch * m_scale.x())};
        m_origin =
            room.center() - QPointF((all.x + all.width / 2) * m_scale.x(), (all.y + all.height / 2) * m_scale.y());
    }

    void paint() {
        m_painter.setPen(QPen(m_plan.isFaulty ? m_theme.danger : m_theme.muted, m_plan.isFaulty ? 2.5 : 1));
        m_painter.setBrush(m_theme.inset);
        m_painter.drawRect(boxOf(m_plan.die));
        for (const PlanBlock& block : m_plan.blocks) {
            paintBlock(block);
        }
        for (const PlanFlow& flow : m_plan.flows) {
            paintFlow(flow);
        }
        if (m_plan.reticle) {
            const QRectF outline = boxOf(*m_plan.reticle);
            m_painter.setPen(QPen(m_theme.muted, 1, Qt::DashLine));
            m_painter.setBrush(Qt::NoBrush);
            m_painter.drawRect(outline);
            m_painter.setFont(m_theme.font(TextRole::Small));
            if (boxOf(m_plan.die).top() - outline.top() > m_painter.fontMetrics().height()) {
                m_painter.drawText(outline.adjusted(0, 1, 0, 0), Qt::AlignTop | Qt::AlignHCenter,
                                   toText(Message::tr("the reticle's limit")));
            }
        }
    }

private:
    [[nodiscard]] QPointF pointOf(ChartXy at) const {
        return m_origin + QPointF(at.x * m_scale.x(), at.y * m_scale.y());
    }
    [[nodiscard]] QRectF boxOf(const PlanBox& box) const {
        return {pointOf({box.x, box.y}), pointOf({box.x + box.width, box.y + box.height})};
    }

    void paintBlock(const PlanBlock& block) {
        const QRectF box = boxOf(block.box);
        const QColor color = inkColor(m_theme, block.ink);
        m_painter.setPen(block.limits ? QPen(m_theme.danger, 2.5) : QPen(color, 1));
        m_painter.setBrush(tinted(m_theme, color, block.busy ? 0.08 : 0.25));
        m_painter.drawRect(box);
        const QRectF inner = box.adjusted(3, 2, -3, -2);
        if (!m_plan.flows.empty()) {
            // Units at work are what there is to see, so the words leave them room.
            const bool hasUnits = block.columns > 0;
            const qreal words =
                paintWords(block, inner.adjusted(0, 0, 0, hasUnits ? -0.4 * inner.height() : 0), hasUnits);
            paintUnits(block, inner.adjusted(0, words + 2, 0, -2), color);
        } else {
            paintUnits(block, box, color);
            paintWords(block, inner, false);
        }
    }

    /// As many of its lines as there is room for; a tall strip is written on sideways. Gives their height.
    qreal paintWords(const PlanBlock& block, QRectF box, bool atTop) {
        const QFont font = m_theme.font(TextRole::Small);
        const QString name = toText(block.name);
        m_painter.save();
        const auto breaksWord = [&](const QString& text) {
            return wrapText(withUnitsBound(text), font, box.width()).join(' ') != withUnitsBound(text);
        };
        const bool isTooWide = m_plan.flows.empty() ? textWidth(name, font) > box.width() : breaksWord(name);
        if (box.height() > 2 * box.width() && isTooWide) {
            m_painter.translate(box.bottomLeft());
            m_painter.rotate(-90);
            box = {0, 0, box.height(), box.width()};
        }
        const QString share = block.busy ? toText(Amount(*block.busy, Unit::Percent)) : QString();
        const QString use = toText(Message::tr("%1 in use").with(share.toStdString()));
        const auto room = static_cast<int>((box.height() + 4) / lineHeight(font));
        QStringList lines;
        const QString verdict = block.limits ? toText(Message::tr("The bottleneck")) : QString();
        for (const QString& text : {name, verdict, block.busy ? use : QString(), toText(block.detail)}) {
            const QStringList more = text.isEmpty() ? QStringList() : wrapText(withUnitsBound(text), font, box.width());
            if (!breaksWord(text) && lines.size() + more.size() <= room) {
                lines << more;
            } else if (const QString joined = lines.value(0) + " · " + text;
                       lines.size() == 1 && textWidth(joined, font) < box.width()) {
                lines = {joined};
            } else if (lines.isEmpty()) {
                break;
            }
        }
        const qreal height = lineHeight(font) * static_cast<qreal>(lines.size());
        m_painter.setFont(font);
        m_painter.setPen(m_theme.text);
        drawLines(m_painter, atTop ? QRectF(box.topLeft(), QSizeF(box.width(), height)) : box, lines, Qt::AlignHCenter);
        m_painter.restore();
        return height;
    }

    void paintUnits(const PlanBlock& block, const QRectF& box, const QColor& color) {
        const std::vector<bool>* lit =
            block.steps.empty() ? nullptr : &block.steps[static_cast<std::size_t>(m_steps) % block.steps.size()];
        for (int index = 0; index < block.columns * block.rows && box.height() > 0; ++index) {
            const QSizeF cell(box.width() / block.columns, box.height() / block.rows);
            const int row = index / block.columns;
            const qreal gap = std::min({1.5, cell.width() / 8, cell.height() / 8});
            const QRectF unit(box.topLeft() + QPointF(index % block.columns * cell.width(), row * cell.height()), cell);
            m_painter.fillRect(
                unit.adjusted(gap, gap, -gap, -gap),
                lit != nullptr && lit->at(index) ? color : tinted(m_theme, color, m_plan.flows.empty() ? 0.42 : 0.2));
        }
    }

    void paintFlow(const PlanFlow& flow) {
        constexpr qreal kSpacing = 11;
        constexpr qreal kPixelsInStep = 16;
        const QLineF path(pointOf(flow.from), pointOf(flow.to));
        m_painter.setPen(
            QPen(flow.limits ? tinted(m_theme, m_theme.danger, 0.35) : m_theme.border, 9, Qt::SolidLine, Qt::FlatCap));
        m_painter.drawLine(path);
        m_painter.setPen(Qt::NoPen);
        m_painter.setBrush(m_theme.text);
        for (qreal along = std::fmod(m_steps * kPixelsInStep * flow.speed, kSpacing);
             flow.speed > 0 && along < path.length(); along += kSpacing) {
            m_painter.drawEllipse(path.pointAt(along / path.length()), 2.2, 2.2);
        }
    }

    QPainter& m_painter;
    const FloorPlan& m_plan;
    const Theme& m_theme = Theme::screen();
    double m_steps;
    QPointF m_scale;
    QPointF m_origin;
};

} // namespace

QWidget* makePlanPreview(FloorPlan plan) {
    return new PaintedWidget([plan = std::move(plan)](QPainter& painter, const QRectF& area) {
        PlanPainter(painter, area, plan, 0).paint();
    });
}

PlanPanel::PlanPanel()
    : DrawingPanel(new PaintedWidget([this](QPainter& painter, const QRectF& area) {
                       if (!m_plan.blocks.empty()) {
                           PlanPainter(painter, area, m_plan, m_steps).paint();
                       }
                   }),
                   [this] { return blocksTable(m_plan); }) {
    drawing().setAccessibleName(toText(Message::tr("Picture of the chip")));
}

void PlanPanel::setPlan(FloorPlan plan) {
    m_plan = std::move(plan);
    setTexts(m_plan.title, m_plan.finding, m_plan.notes, !m_plan.blocks.empty());
    drawing().setAccessibleDescription(toText(m_plan.finding));
    drawing().update();
}

void PlanPanel::setClock(double steps) {
    m_steps = steps;
    drawing().update();
}

} // namespace rafter
