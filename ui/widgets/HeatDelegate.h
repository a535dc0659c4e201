#pragma once

#include <QStyledItemDelegate>
#include <Qt>

class QPainter;

namespace spanbench::ui {

/// Paints a figure on a ground whose depth is the cell's heat, from 0 to 1.
class HeatDelegate : public QStyledItemDelegate {
public:
    static constexpr int HeatRole = Qt::UserRole;

    using QStyledItemDelegate::QStyledItemDelegate;
    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override;
};

} // namespace spanbench::ui
