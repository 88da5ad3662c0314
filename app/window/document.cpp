#include "app/window/document.h"

#include "study/limits.h"
#include "widgets/base/text.h"

#include <QFileInfo>

namespace rafter {

class Document::EditStudy final : public QUndoCommand {
public:
    EditStudy(Document& document, Study after, const QString& text, int gesture)
        : QUndoCommand(text), m_document(document), m_before(document.study()), m_after(std::move(after)),
          m_gesture(gesture) {}

    void redo() override { m_document.step(m_after, m_gesture); }
    void undo() override { m_document.step(m_before, -1); }
    [[nodiscard]] int id() const override { return m_gesture; }
    bool mergeWith(const QUndoCommand* next) override {
        m_after = static_cast<const EditStudy*>(next)->m_after;
        setObsolete(m_after == m_before);
        return true;
    }

private:
    Document& m_document;
    Study m_before;
    Study m_after;
    int m_gesture;
};

Document::Document() {
    connect(&m_undo, &QUndoStack::cleanChanged, this, &Document::identityChanged);
}

Document::~Document() {
    // The stack reports that it is clean as it is destroyed.
    m_undo.disconnect(this);
}

QString Document::title() const {
    if (!m_study.title.empty()) {
        return nameText(m_study.title);
    }
    return m_path.isEmpty() ? tr("Untitled") : QFileInfo(m_path).completeBaseName();
}

void Document::reset(Study study, const QString& path, StudyVersion version) {
    m_undo.clear();
    m_path = path;
    m_version = std::move(version);
    m_study = {};
    m_selectedCard.reset();
    emit replaced();
    setStudy(std::move(study));
}

void Document::markSaved(const QString& path, StudyVersion version) {
    m_path = path;
    m_version = std::move(version);
    m_undo.setClean();
    emit identityChanged();
}

void Document::edit(const StudyView::Edit& edit, const QString& undoText, int gesture) {
    Study after = edit(m_study);
    if (after == m_study) {
        return;
    }
    if (const auto within = checkEdit(m_study, after); !within) {
        emit editRefused(toText(within.error()));
        return;
    }
    m_undo.push(new EditStudy(*this, std::move(after), undoText, gesture));
}

void Document::addToBoard(const BoardItem& item, std::optional<Key> card, std::optional<std::size_t> position) {
    const auto after = withItem(m_study, item, card, position);
    if (!after) {
        emit editRefused(toText(after.error()));
        return;
    }
    const bool isWorkload = std::holds_alternative<WorkloadItem>(item);
    const QString addText = isWorkload ? tr("Add workload") : tr("Add card");
    edit([&](const Study&) { return *after; }, std::holds_alternative<CardItem>(item) ? tr("Move card") : addText);
    if (isWorkload && card) {
        selectCard(*card);
    }
}

void Document::selectCard(Key card) {
    if (std::exchange(m_selectedCard, card) != card) {
        emit selectionChanged();
    }
}

void Document::step(Study study, int gesture) {
    if (std::exchange(m_lastGesture, gesture) != gesture || gesture < 0) {
        emit stepBegins();
    }
    setStudy(std::move(study));
}

void Document::setStudy(Study study) {
    // A card that has just appeared is the one that the user will want to edit.
    if (study.cards.size() == m_study.cards.size() + 1) {
        for (const Card& card : study.cards) {
            m_selectedCard = findCard(m_study, card.key) == nullptr ? card.key : m_selectedCard;
        }
    }
    m_study = std::move(study);
    emit studyChanged();
    emit identityChanged();
}

} // namespace rafter
