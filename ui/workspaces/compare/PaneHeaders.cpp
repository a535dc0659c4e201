#include "ui/workspaces/compare/PaneHeaders.h"

#include "ui/foundation/Actions.h"
#include "ui/foundation/Dispatch.h"
#include "ui/foundation/Looks.h"
#include "ui/session/Session.h"
#include "ui/widgets/Controls.h"
#include "ui/widgets/Labels.h"
#include "ui/widgets/Layouts.h"
#include "ui/widgets/PlainText.h"
#include "ui/widgets/Styling.h"

#include <Qt>

namespace spanbench::ui {
namespace {

QComboBox* layerBox(const char* name, const QString& title, const QAction* key)
{
    QComboBox* box = named(comboBox(), name, title);
    box->setFocusPolicy(Qt::TabFocus);
    box->setMinimumWidth(70);
    box->setMaximumWidth(220);
    Looks::follow(box, [=] { box->setToolTip(plainTip(u"%1 (%2)"_s.arg(title, keyText(key)))); });
    scaleFont(box, 1, QFont::DemiBold);
    return box;
}

QWidget* half(QLayout* layout)
{
    // Equal halves, whatever they hold, so that each stays above its pane.
    QWidget* widget = frame(layout);
    widget->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    return widget;
}

} // namespace

PaneHeaders::PaneHeaders(const Session& session, Actions& actions, QWidget* scope)
    : m_session(session), m_left(layerBox("referenceLayer", tr("Reference"), actions["view.chooseLeft"])),
      m_right(layerBox("predictionLayer", tr("Prediction"), actions["view.chooseRight"])),
      m_third(layerBox("secondLayer", tr("Second prediction"), actions["view.chooseThird"])),
      m_leftState(named(new ElidedLabel("muted"), "referenceState")),
      m_rightState(named(new ElidedLabel("muted"), "predictionState")),
      m_finish(button(actions["document.finish"], "link", tr("Mark finished"))),
      m_reply(button(actions["view.reply"], "link", tr("Reply")))
{
    constexpr QMargins margins(10, 5, 6, 2);
    setLayout(row({{half(row({m_left, {m_leftState, 1}, m_finish}, 8, margins)), 1},
                   {half(row({m_right, {m_rightState, 1}, m_reply}, 8, margins)), 1},
                   {m_thirdPart = half(row({m_third, nullptr}, 8, margins)), 1}},
                  0, {0, 0, 11, 0}));
    on(m_third, &QComboBox::activated, this, [this] { emit secondChosen(m_third->currentData().toInt()); });
    actions.handle(
        "view.chooseThird", this,
        [this] {
            // The pane opens with the first layer that is not on show, so that the list has a place to drop from.
            for (int i = 0; i < m_third->count() && m_thirdPart->isHidden(); ++i) {
                if (i != m_left->currentIndex() && i != m_right->currentIndex())
                    emit secondChosen(m_third->itemData(i).toInt());
            }
            layout()->activate();
            if (!m_thirdPart->isHidden())
                m_third->showPopup();
        },
        scope);
    for (const QComboBox* box : {m_left, m_right})
        on(box, &QComboBox::activated, this,
           [this] { emit layersChosen(m_left->currentData().toInt(), m_right->currentData().toInt()); });
    actions.handle(
        "view.chooseLeft", this, [this] { m_left->showPopup(); }, scope);
    actions.handle(
        "view.chooseRight", this, [this] { m_right->showPopup(); }, scope);
}

void PaneHeaders::setLayers(const Layer& reference, const Layer& prediction, LayerId second)
{
    m_reference = reference;
    m_thirdPart->setVisible(second != 0);
    for (const auto& [box, chosen] :
         {std::pair(m_left, reference.id), std::pair(m_right, prediction.id), std::pair(m_third, second)}) {
        box->clear();
        for (const Layer& layer : m_session.layers()) {
            box->addItem(layer.name, layer.id);
            const bool shown = layer.id == prediction.id || layer.id == prediction.parent ||
                               layer.id == reference.parent || layer.id == m_session.layer(second).parent;
            for (const Layer& stage : shown ? m_session.stagesOf(layer.id) : QList<Layer>())
                box->addItem(stage.name, stage.id);
        }
        if (box != m_left)
            box->addItem(tr("nothing"), 0);
        box->setCurrentIndex(box->findData(chosen));
    }
}

void PaneHeaders::setPair(const DocumentPair& pair, bool hasReply)
{

    const auto joined = [](const QString& side, const QString& state) {
        return state.isEmpty() ? side : side + u" · "_s + state;
    };
    const bool editable = m_reference.editLock(EditedBy::Corrector).isEmpty();
    const QString access = editable ? tr("editable") : tr("read-only");
    const bool finished = pair.reference.state == State::Finished;
    m_leftState->setText(joined(tr("reference"), finished ? access : stateTitle(pair.reference.state)));
    m_finish->setVisible(!finished && editable && pair.document.text.length() > 0);
    const QString state = pair.prediction.fidelity == Fidelity::Repaired ? tr("repaired")
                          : pair.prediction.state == State::Finished     ? QString()
                                                                         : stateTitle(pair.prediction.state);
    m_rightState->setText(joined(tr("prediction"), pair.hasPrediction() ? state : QString()));
    m_reply->setVisible(hasReply);
}

} // namespace spanbench::ui
