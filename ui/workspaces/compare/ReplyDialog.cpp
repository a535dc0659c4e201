#include "ui/workspaces/compare/ReplyDialog.h"

#include "core/model/Remarks.h"
#include "core/runs/method/RunMethod.h"
#include "ui/foundation/Dispatch.h"
#include "ui/widgets/Controls.h"
#include "ui/widgets/Labels.h"
#include "ui/widgets/Layouts.h"
#include "ui/widgets/Styling.h"

#include <QPlainTextEdit>
#include <Qt>

namespace spanbench::ui {
namespace {

QStringList factsOf(const ChatReply& reply)
{
    if (reply.model == recordedProvider)
        return {recordedNote()};
    QStringList parts{reply.model,
                      reply.finishReason.isEmpty() ? QString() : tr("finish reason “%1”").arg(reply.finishReason),
                      tr("%1 tokens in, %2 out").arg(grouped(reply.inputTokens), grouped(reply.outputTokens)),
                      tokenPartsText(reply.usage()),
                      tr("%1 s").arg(double(reply.milliseconds) / 1000, 0, 'f', 1),
                      spanbench::tr("%Ln request(s)", nullptr, reply.attempts)};
    parts.removeAll(QString());
    return {parts.join(u" · "_s), tr("Sent: %1").arg(reply.parameters)};
}

} // namespace

ReplyDialog::ReplyDialog(QWidget* parent, const Layer& layer, const Document& document, const ReplyRecord& record)
    : QDialog(parent)
{
    const std::vector<StoredReply>& replies = record.replies;
    const Remarks& remarks = record.remarks;

    QPlainTextEdit* sent = textPane("promptText", tr("Prompt"));
    sent->setPlaceholderText(tr("This reply was recorded elsewhere, without its prompt."));
    QPlainTextEdit* received = textPane("replyText", tr("Raw reply"));
    received->setPlaceholderText(tr("No text came back."));
    received->setPlainText(remarks.reply.value_or(QString()));
    QStringList facts = QStringList{remarks.error} + remarks.repairs;
    for (const DroppedSpan& span : remarks.dropped)
        facts << tr("Dropped “%1” (%2): %3").arg(span.text, span.label, span.reason);
    facts.removeAll(QString());
    QPlainTextEdit* details = textPane("replyFacts", tr("Details"));
    details->setPlainText(facts.isEmpty() ? tr("The reply is a verbatim copy with tags.") : facts.join(u'\n'));
    details->setFixedHeight(fontMetrics().height() * 6);

    QComboBox* calls = named(comboBox(), "calls", tr("Request"));
    for (const StoredReply& each : replies)
        calls->addItem(tr("Request %1 of %2  %3").arg(calls->count() + 1).arg(replies.size()).arg(each.call.stage));
    const auto showCall = [=](int index) {
        const auto& [owner, call, reply, reused] = replies[index];
        sent->setPlainText(promptText(call.prompt));
        received->setPlainText(reply.reasoning.isEmpty()
                                   ? reply.text
                                   : u"── reasoning ──\n%1\n\n── reply ──\n%2"_s.arg(reply.reasoning, reply.text));
        details->setPlainText(
            (facts + factsOf(reply) + QStringList{reused ? tr("Taken from a stored reply, at no cost.") : reply.error})
                .join(u'\n'));
    };
    calls->setHidden(replies.size() < 2);
    if (!replies.empty()) {
        calls->setCurrentIndex(replies.back().call.stage.isEmpty() ? calls->count() - 1 : 0);
        showCall(calls->currentIndex());
        on(calls, &QComboBox::currentIndexChanged, this, showCall);
    }

    QPushButton* close = button(tr("Close"), this, [this] { accept(); });
    close->setDefault(true);
    setLayout(column(
        {{row({{column({heading(tr("Prompt")), sent}, 4), 1}, {column({heading(tr("Raw reply")), received}, 4), 1}},
              12),
          1},
         details,
         row({label(u"%1 · %2"_s.arg(excerpt(document.title()), excerpt(layer.name)), "muted"), nullptr, calls,
              close})},
        10, {16, 14, 16, 12}));
    resize(QSize(1040, 620).boundedTo(parent->window()->size() * 0.95));
}

} // namespace spanbench::ui
