#include "ui/shell/WelcomePage.h"

#include "ui/foundation/Actions.h"
#include "ui/foundation/Dispatch.h"
#include "ui/foundation/Preferences.h"
#include "ui/widgets/Controls.h"
#include "ui/widgets/Labels.h"
#include "ui/widgets/Layouts.h"
#include "ui/widgets/PlainText.h"
#include "ui/widgets/Styling.h"

#include <QApplication>
#include <QFileInfo>
#include <QListWidget>
#include <QRegularExpression>
#include <Qt>

namespace spanbench::ui {

WelcomePage::WelcomePage(const Actions& actions)
    : m_recentTitle(heading(tr("Recent"))), m_recent(named(new QListWidget, "recent", tr("Recent projects")))
{
    auto* icon = new QLabel;
    icon->setPixmap(QApplication::windowIcon().pixmap(44, 44));
    QLabel* name = label(u"Spanbench"_s);
    scaleFont(name, 2.3, QFont::Bold);
    QLabel* purpose =
        paragraph(tr("Mark spans in text, compare them with a model's, and settle where annotators differ."));
    scaleFont(purpose, 1.15);
    QPushButton* demo = button(actions["file.demo"], "primary", tr("Try the demo"));
    demo->setAutoDefault(true);
    m_recent->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_recent->setTextElideMode(Qt::ElideMiddle);

    QWidget* card = frame(column(
        {row({icon, name, nullptr}, 14), purpose,
         row({demo, button(actions["file.open"], "", tr("Open a dataset or project…")), nullptr}, 10, {0, 10, 0, 0}),
         row({button(actions["file.new"], "", tr("New project from raw text…")), button(actions["team.join"]), nullptr},
             10),
         paragraph(
             tr("Or drop files here: a gold file, and any predictions with it. They are only read; "
                "your edits go into a project of their own.\n\nThe demo needs no model and no network. Its English "
                "and Chinese texts are invented, and model-labelled."),
             "muted"),
         row({m_recentTitle}, 0, {0, 14, 0, 0}), m_recent},
        10));
    card->setFixedWidth(fontMetrics().height() * 31);
    setLayout(row({nullptr, column({nullptr, card, nullptr, {new QWidget, 0}}), nullptr}));
    setFocusProxy(demo);

    const auto choose = [this](const QListWidgetItem* item) {
        emit projectChosen(item->data(Qt::UserRole).toString());
    };
    on(m_recent, &QListWidget::itemClicked, this, choose);
    on(m_recent, &QListWidget::itemActivated, this, choose);
}

void WelcomePage::setRecent(const QStringList& paths)
{
    m_recent->clear();
    for (const QString& path : paths) {
        auto* item = new QListWidgetItem(projectDescription(path), m_recent);
        item->setData(Qt::UserRole, path);
        item->setToolTip(plainTip(path));
    }
    m_recent->setFixedHeight(int(std::min<qsizetype>(paths.size(), 7)) * (fontMetrics().height() + 10) + 4);
    m_recent->setVisible(!paths.isEmpty());
    m_recentTitle->setVisible(!paths.isEmpty());
}

QString projectTitle(const QString& path)
{
    static const QRegularExpression fingerprint(uR"(\.[0-9a-f]{12}$)"_s);
    return QFileInfo(path).completeBaseName().remove(fingerprint);
}

QString projectDescription(const QString& path)
{
    const QFileInfo file(path);
    const bool own = file.absolutePath() == Preferences::projectsFolder();
    return u"%1  ·  %2"_s.arg(projectTitle(path),
                              own ? file.lastModified().toString(u"yyyy-MM-dd HH:mm") : file.absolutePath());
}

} // namespace spanbench::ui
