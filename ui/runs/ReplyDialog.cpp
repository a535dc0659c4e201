#include "ui/runs/ReplyDialog.h"

#include "core/model/Remarks.h"
#include "core/runs/RunStore.h"
#include "ui/widgets/Widgets.h"

#include <QPlainTextEdit>

namespace spanbench::ui {
namespace {

QStringList factsOf(const ChatReply& reply)
{
    QStringList parts{reply.model,
                      reply.finishReason.isEmpty() ? QString() : tr("finish reason “%1”").arg(reply.finishReason),
                      tr("%1 tokens in, %2 out").arg(grouped(reply.inputTokens), grouped(reply.outputTokens)),
                      tr("%1 s").arg(double(reply.milliseconds) / 1000, 0, 'f', 1),
                      counted(reply.attempts, tr("%1 request"), tr("%1 requests"))};
    parts.removeAll(QString());
    return {parts.join(u" · "_s), tr("Sent: %1").arg(reply.parameters)};
}

} // namespace

QPlainTextEdit* textPane(const char* name, const QString& title)
{
    QPlainTextEdit* pane = named(new QPlainTextEdit, name, title);
    pane->setReadOnly(true);
    pane->setTextInteractionFlags(Qt::TextSelectableByMouse | Qt::TextSelectableByKeyboard);
    pane->setTabChangesFocus(true);
    return pane;
}

QString promptText(const Prompt& prompt)
{
    return u"── system ──\n%1\n\n── user ──\n%2"_s.arg(prompt.system, prompt.user);
}

bool ReplyDialog::hasContent(Database& db, LayerId layer, const Annotation& annotation)
{
    return store::run(db, layer) ? annotation.state != State::Untouched : Remarks::of(annotation).reply.has_value();
}

ReplyDialog::ReplyDialog(QWidget* parent, Database& db, const Layer& layer, const Document& document)
{
    const auto run = store::run(db, layer.id);
    const auto reply = store::latestReply(db, layer.id, document.index);
    const Remarks remarks = Remarks::of(store::annotation(db, layer.id, document.index));
    // Only now, so that a failure above leaves nothing behind in the parent.
    setParent(parent, windowFlags());

    QPlainTextEdit* sent = textPane("promptText", tr("Prompt"));
    sent->setPlainText(run ? promptText(run->plan.promptFor(document.text)) : QString());
    sent->setPlaceholderText(tr("This reply was recorded elsewhere, without its prompt."));
    QPlainTextEdit* received = textPane("replyText", tr("Raw reply"));
    const QString text = reply ? reply->text : remarks.reply.value_or(QString());
    received->setPlainText(reply && !reply->reasoning.isEmpty()
                               ? u"── reasoning ──\n%1\n\n── reply ──\n%2"_s.arg(reply->reasoning, text)
                               : text);
    received->setPlaceholderText(tr("No text came back."));

    QStringList facts = QStringList{remarks.error} + remarks.repairs;
    for (const DroppedSpan& span : remarks.dropped)
        facts << tr("Dropped “%1” (%2): %3").arg(span.text, span.label, span.reason);
    facts << (reply ? factsOf(*reply) : QStringList());
    facts.removeAll(QString());
    QPlainTextEdit* details = textPane("replyFacts", tr("Details"));
    details->setPlainText(facts.isEmpty() ? tr("The reply is a verbatim copy with tags.") : facts.join(u'\n'));
    details->setFixedHeight(fontMetrics().height() * 6);

    QPushButton* close = button(tr("Close"), this, [this] { accept(); });
    close->setDefault(true);
    setLayout(column(
        {{row({{column({heading(tr("Prompt")), sent}, 4), 1}, {column({heading(tr("Raw reply")), received}, 4), 1}},
              12),
          1},
         details,
         row({label(u"%1 · %2"_s.arg(excerpt(document.title()), excerpt(layer.name)), "muted"), nullptr, close})},
        10, {16, 14, 16, 12}));
    resize(QSize(1040, 620).boundedTo(parent->window()->size() * 0.95));
}

} // namespace spanbench::ui
