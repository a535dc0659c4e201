#pragma once

#include "core/model/Ontology.h"
#include "core/model/SpanDetails.h"

#include <QFrame>

#include <functional>

class QFormLayout;
class QPlainTextEdit;
class QScrollArea;

namespace spanbench::ui {

/// A small form for one span's note and attributes. Enter or a click outside saves, and Esc does not. It deletes
/// itself when closed.
class DetailPopup : public QFrame {
    Q_OBJECT
public:
    /// `save` gets only what the user has changed. If it throws, the popup stays open with the cause.
    DetailPopup(QWidget* parent, const Ontology& ontology, const Span& span, const QString& text,
                std::function<void(const SpanDetails&)> save);

    /// Under that place on the screen, or else above it.
    void showBeside(QRect anchor);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void closeEvent(QCloseEvent* event) override;

private:
    void addAttribute(const Attribute& attribute, const Json& value);
    void addField(const QString& name, QWidget* field, std::function<Json()> read);
    SpanDetails entered() const;
    /// Whether all that was entered is now saved.
    bool save();

    std::function<void(const SpanDetails&)> m_save;
    QFormLayout* m_form;
    QPlainTextEdit* m_note;
    QScrollArea* m_area;
    std::map<QString, std::function<Json()>> m_readers;
    /// As the fields read at first, since they may respell what they were given.
    SpanDetails m_saved;
    bool m_discarding = false;
};

} // namespace spanbench::ui
