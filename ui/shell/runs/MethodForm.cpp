#include "ui/shell/runs/MethodForm.h"

#include "ui/shell/runs/AgentForm.h"
#include "ui/shell/runs/LearnerForm.h"
#include "ui/shell/runs/TaggerForm.h"

namespace spanbench::ui {

QList<FormOfMethods> makeMethodForms(const RunSettings& last, const QList<Layer>& layers)
{
    return {
        {{u"agents"_s}, new AgentForm},
        {{u"spacy"_s, u"bert"_s, u"tagger"_s}, new TaggerForm(last)},
        {{u"learner"_s}, new LearnerForm(last, layers)},
    };
}

} // namespace spanbench::ui
