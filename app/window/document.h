#pragma once

#include "study/store.h"
#include "widgets/base/board_item.h"
#include "widgets/base/study_view.h"

#include <QUndoStack>

namespace rafter {

/// The open study, its undo history, its file and the selected card.
class Document : public QObject {
    Q_OBJECT

public:
    Document();
    ~Document() override;

    [[nodiscard]] const Study& study() const { return m_study; }
    /// Empty for a new study or an example.
    [[nodiscard]] const QString& path() const { return m_path; }
    /// Of that file, when this study was read from it or saved to it. Saving replaces no other without asking.
    [[nodiscard]] const StudyVersion& version() const { return m_version; }
    /// The study's title, or else its file's name.
    [[nodiscard]] QString title() const;
    [[nodiscard]] bool isModified() const { return !m_undo.isClean(); }
    [[nodiscard]] std::optional<Key> selectedCard() const { return m_selectedCard; }
    [[nodiscard]] QUndoStack& undoStack() { return m_undo; }

    /// Starts afresh, with no history.
    void reset(Study study, const QString& path = {}, StudyVersion version = {});
    void markSaved(const QString& path, StudyVersion version);
    /// The file was written, but with a state of the study that is no longer the one shown.
    void setVersion(StudyVersion version) { m_version = std::move(version); }

    /// One undo step, or none if nothing changes. Edits of one gesture merge.
    /// One after which the study could not be saved is refused.
    void edit(const StudyView::Edit& edit, const QString& undoText, int gesture = -1);
    /// As a drop does; see withItem().
    void addToBoard(const BoardItem& item, std::optional<Key> card = {}, std::optional<std::size_t> position = {});
    void selectCard(Key card);

signals:
    /// An undo step is about to be made, taken back or redone; not for the further edits of one gesture.
    void stepBegins();
    void studyChanged();
    void selectionChanged();
    /// Another study took this one's place.
    void replaced();
    /// The title, the path or whether it is modified may have changed.
    void identityChanged();
    void editRefused(const QString& reason);

private:
    class EditStudy;
    void step(Study study, int gesture);
    void setStudy(Study study);

    Study m_study;
    QString m_path;
    StudyVersion m_version;
    std::optional<Key> m_selectedCard;
    int m_lastGesture = -1;
    QUndoStack m_undo;
};

} // namespace rafter
