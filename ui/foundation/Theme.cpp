#include "ui/foundation/Theme.h"

#include "core/base/Files.h"

#include <QApplication>
#include <QFontDatabase>
#include <QIcon>
#include <QPalette>
#include <QRgb>
#include <QStyleFactory>
#include <QWidget>

namespace spanbench::ui {
namespace {

const Theme lightTheme{false,    0xffffff, 0xf7f8fb, 0xf0f3f9, 0xe1e5ee, 0xc5cbd9, 0x1d2330, 0x636b7c,
                       0x969dad, 0x2257d0, 0xffffff, 0xe3ebfd, 0x17753a, 0x9a5b00, 0xb3261e, 0xfdeceb};
const Theme darkTheme{true,     0x191c23, 0x20242d, 0x262b36, 0x2f3542, 0x454d5e, 0xe6e9f0, 0x9fa7b8,
                      0x6f788a, 0x86adff, 0x10141c, 0x273552, 0x6fd394, 0xe8ae54, 0xff8f86, 0x432524};
Theme current = lightTheme;
bool safeColors = false;

QPalette paletteOf(const Theme& colors)
{
    QPalette palette(colors.page, colors.page);
    palette.setColor(QPalette::Base, colors.page);
    palette.setColor(QPalette::AlternateBase, colors.panel);
    palette.setColor(QPalette::PlaceholderText, colors.faint);
    palette.setColor(QPalette::Highlight, colors.accent);
    palette.setColor(QPalette::HighlightedText, colors.onAccent);
    palette.setColor(QPalette::Link, colors.accent);
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText}) {
        palette.setColor(role, colors.ink);
        palette.setColor(QPalette::Disabled, role, colors.faint);
    }
    return palette;
}

QString styleSheetOf(const Theme& colors)
{
    const std::initializer_list<std::pair<QString, QColor>> names = {
        {u"@page"_s, colors.page},           {u"@panel"_s, colors.panel},
        {u"@hover"_s, colors.hover},         {u"@line"_s, colors.line},
        {u"@border"_s, colors.border},       {u"@ink"_s, colors.ink},
        {u"@muted"_s, colors.muted},         {u"@faint"_s, colors.faint},
        {u"@accent"_s, colors.accent},       {u"@onAccent"_s, colors.onAccent},
        {u"@selection"_s, colors.selection}, {u"@good"_s, colors.good},
        {u"@badWash"_s, colors.badWash},     {u"@bad"_s, colors.bad}};
    QString sheet = readTextFile(u":/resources/themes/spanbench.qss"_s);
    for (const auto& [name, color] : names)
        sheet.replace(name, color.name());
    return sheet;
}

/// Returns whether the desktop is dark, which can be seen only before our own palette is set.
bool setUpOnce()
{
    const bool dark = QApplication::palette().window().color().lightness() < 128;
    QApplication::setStyle(QStyleFactory::create(u"Fusion"_s));
    QApplication::setWindowIcon(QIcon(u":/resources/icons/spanbench.svg"_s));
    QFont font = QApplication::font();
    // Where the desktop names no font, Qt falls back to one that is wide and has its own black-and-white emoji.
    const bool unchosen = font.family() == u"Sans Serif" || font.family().startsWith(u"DejaVu");
    if (unchosen && QFontDatabase::hasFamily(u"Noto Sans"_s)) {
        font.setFamily(u"Noto Sans"_s);
        font.setPointSizeF(std::max(10.0, font.pointSizeF()));
    }
    font.setFamilies({font.family(), u"Noto Sans CJK SC"_s, u"Noto Color Emoji"_s});
    QApplication::setFont(font);
    return dark;
}

} // namespace

const Theme& theme()
{
    return current;
}

void applyTheme(QWidget& window, ThemeChoice choice, bool colorBlindSafe)
{
    static const bool systemIsDark = setUpOnce();
    const bool dark = choice == ThemeChoice::System ? systemIsDark : choice == ThemeChoice::Dark;
    current = dark ? darkTheme : lightTheme;
    safeColors = colorBlindSafe;
    if (safeColors) {
        // Red, amber and green are the ones that fall together.
        current.good = dark ? 0x56b4e9 : 0x0072b2;
        current.warning = dark ? 0xb9c0d0 : 0x55607a;
        current.bad = dark ? 0xffa24d : 0xb04a00;
    }
    const QString sheet = styleSheetOf(current);
    if (sheet == window.styleSheet())
        return;
    QApplication::setPalette(paletteOf(current));
    // On the application, the sheet would style a widget anew each time that it or an ancestor gets a parent.
    window.setStyleSheet(sheet);
}

QColor labelColor(const Label& label)
{
    static constexpr std::array<QRgb, 12> palette = {0x1565c8, 0x0b7d6c, 0x8040c8, 0xb85c00, 0xc72c6b, 0x587300,
                                                     0x00749e, 0x8a5a44, 0x4b52c9, 0xa332a3, 0x2e7d32, 0x55657a};
    // After Okabe and Ito, and darkened for a white page. They replace an ontology's own colours.
    static constexpr std::array<QRgb, 6> safeOnLight = {0x0072b2, 0xc04e00, 0x22252b, 0xb0568a, 0x00785a, 0x332288};
    static constexpr std::array<QRgb, 6> safeOnDark = {0x56b4e9, 0xe69f00, 0xe6e9f0, 0xcc79a7, 0x2fc79b, 0xf0e442};
    if (safeColors)
        return (current.dark ? safeOnDark : safeOnLight).at(size_t(label.id) % safeOnLight.size());
    const QColor own = QColor::fromString(label.color);
    const QColor color = own.isValid() ? own : QColor(palette.at(size_t(label.id) % palette.size()));
    const float lightness = current.dark ? 0.70F : std::min(color.lightnessF(), own.isValid() ? 0.38F : 1.0F);
    return QColor::fromHslF(color.hslHueF(), std::min(color.hslSaturationF(), current.dark ? 0.7F : 1.0F), lightness);
}

QColor withAlpha(QColor color, double alpha)
{
    color.setAlphaF(float(alpha));
    return color;
}

} // namespace spanbench::ui
