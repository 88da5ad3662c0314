#include "widgets/base/board_item.h"

#include <QMimeData>

namespace rafter {
namespace {

/// A drag never leaves the process, so the item travels as it is.
struct BoardItemData : QMimeData {
    BoardItem item;
};

} // namespace

QMimeData* mimeDataFor(BoardItem item) {
    auto* data = new BoardItemData;
    data->item = std::move(item);
    data->setData(boardItemMimeType(), {});
    return data;
}

const BoardItem* boardItemIn(const QMimeData* data) {
    const auto* ours = dynamic_cast<const BoardItemData*>(data);
    return ours != nullptr ? &ours->item : nullptr;
}

const char* boardItemMimeType() {
    return "application/x-rafter-board-item";
}

} // namespace rafter
