#include "ui/shell/commands/ViewCommands.h"

#include "ui/foundation/Actions.h"
#include "ui/foundation/Looks.h"
#include "ui/foundation/Preferences.h"
#include "ui/shell/commands/CommandPalette.h"
#include "ui/shell/commands/KeyEditor.h"
#include "ui/shell/commands/KeySheet.h"
#include "ui/spanview/SpanView.h"
#include "ui/widgets/Banner.h"
#include "ui/widgets/Dialogs.h"

#include <QStringLiteral>

namespace spanbench::ui {

ViewCommands::ViewCommands(QWidget* window, Actions& actions, Preferences& preferences, Banner& banner)
    : QObject(window), m_window(window), m_preferences(preferences)
{
    const auto recolor = [this] {
        applyTheme(*m_window, m_preferences.themeChoice(), m_preferences.colorBlindSafe());
        Looks::announceChange();
    };
    const auto speak = [this, &banner](const QString& language) {
        m_preferences.setLanguage(language);
        // In both, since the reader may know only one.
        banner.inform(u"The language changes at the next start. 下次启动时将切换语言。"_s);
    };
    QAction* safe = actions["view.safeColors"];
    safe->setCheckable(true);
    safe->setChecked(preferences.colorBlindSafe());
    actions.handleAll(
        this, nullptr,
        {{"view.dark",
          [=, this] {
              m_preferences.setThemeChoice(theme().dark ? ThemeChoice::Light : ThemeChoice::Dark);
              recolor();
          }},
         {"view.safeColors",
          [=, this] {
              m_preferences.setColorBlindSafe(safe->isChecked());
              recolor();
          }},
         {"view.zoomIn", [this] { zoom(m_preferences.zoom() + 10); }},
         {"view.zoomOut", [this] { zoom(m_preferences.zoom() - 10); }},
         {"view.zoomReset", [this] { zoom(100); }},
         {"view.language",
          [=] {
              ask(window, u"Language · 语言"_s,
                  {{u"English"_s, [=] { speak(u"en"_s); }},
                   {u"简体中文"_s, [=] { speak(u"zh_CN"_s); }},
                   {tr("As the system"), [=] { speak({}); }}});
          }},
         {"help.palette", [window, &actions] { openDialog(new CommandPalette(window, actions), tr("Commands")); }},
         {"help.keys", [window, &actions] { openDialog(new KeySheet(window, actions), tr("Keys")); }},
         {"help.changeKeys",
          [this, &actions] { openDialog(new KeyEditor(m_window, actions, m_preferences), tr("Change the keys")); }},
         {"help.about", [&banner] {
              banner.inform(tr("Spanbench %1, under the Apache License 2.0. Built on Qt %2.")
                                .arg(QStringLiteral(SPANBENCH_VERSION), QLatin1StringView(qVersion())));
          }}});
    actions.setKeys(preferences.keys());
    zoom(preferences.zoom());
}

void ViewCommands::zoom(int percent)
{
    m_preferences.setZoom(percent);
    SpanView::setZoom(m_preferences.zoom(), m_window);
    Looks::announceChange();
}

} // namespace spanbench::ui
