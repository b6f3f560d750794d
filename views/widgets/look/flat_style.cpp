#include "views/widgets/look/flat_style.h"

#include "views/charts/theme.h"

#include <QPainter>
#include <QStyleOption>

#include <algorithm>

namespace benchlens {
namespace {

constexpr double controlRadius = 5;
constexpr int controlPadding = 12;

QPalette makePalette(QColor window, QColor base, QColor text, QColor accent, QColor onAccent) {
    QPalette palette(base, window);
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
        palette.setColor(role, text);
        palette.setColor(QPalette::Disabled, role, blend(window, text, 0.4));
    }
    palette.setColor(QPalette::Base, base);
    palette.setColor(QPalette::ToolTipBase, base);
    palette.setColor(QPalette::AlternateBase, blend(base, text, 0.03));
    palette.setColor(QPalette::PlaceholderText, blend(base, text, 0.64));
    palette.setColor(QPalette::Highlight, accent);
    palette.setColor(QPalette::HighlightedText, onAccent);
    palette.setColor(QPalette::Link, accent);
    return palette;
}

bool isProminent(const QStyleOption* option) {
    const auto* button = qstyleoption_cast<const QStyleOptionButton*>(option);
    return button && button->features.testFlag(QStyleOptionButton::DefaultButton) &&
           option->state.testFlag(QStyle::State_Enabled);
}

void paintButton(QPainter& painter, const QStyleOption& option) {
    const QPalette& palette = option.palette;
    const bool prominent = isProminent(&option);
    const double pressure = option.state & (QStyle::State_Sunken | QStyle::State_On)                  ? 0.14
                            : option.state.testFlags(QStyle::State_MouseOver | QStyle::State_Enabled) ? 0.06
                                                                                                      : 0;
    const QColor fill = blend(palette.color(prominent ? QPalette::Highlight : QPalette::Button),
                              palette.color(QPalette::ButtonText), pressure);
    const bool focused = option.state.testFlags(QStyle::State_HasFocus | QStyle::State_KeyboardFocusChange);
    paintPanel(painter, option.rect, fill,
               focused     ? palette.color(QPalette::Highlight)
               : prominent ? fill
                           : outlineColor(palette),
               controlRadius);
}

void paintTab(QPainter& painter, const QStyleOption& option) {
    constexpr int thickness = 3;
    constexpr int inset = 8;
    if (!(option.state & (QStyle::State_Selected | QStyle::State_MouseOver)))
        return;
    const QColor color = option.state & QStyle::State_Selected
                             ? option.palette.color(QPalette::Active, QPalette::Highlight)
                             : outlineColor(option.palette);
    painter.fillRect(option.rect.adjusted(inset, option.rect.height() - thickness, -inset, 0), color);
}

} // namespace

QPalette lightPalette() {
    return makePalette(QColor(0xf4f5f7), QColor(0xffffff), QColor(0x1d232b), QColor(0x2a63c9), QColor(0xffffff));
}

QPalette darkPalette() {
    return makePalette(QColor(0x181b20), QColor(0x22262d), QColor(0xe4e7eb), QColor(0x6aa3f8), QColor(0x10141a));
}

QColor outlineColor(const QPalette& palette) {
    return blend(palette.color(QPalette::Window), palette.color(QPalette::Active, QPalette::WindowText), 0.15);
}

void paintPanel(QPainter& painter, const QRectF& rect, const QColor& fill, const QPen& outline, double radius) {
    const double inset = outline.widthF() / 2;
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(outline);
    painter.setBrush(fill);
    painter.drawRoundedRect(rect.adjusted(inset, inset, -inset, -inset), radius, radius);
    painter.restore();
}

FlatStyle::FlatStyle() : QProxyStyle(QStringLiteral("Fusion")) {}

void FlatStyle::drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                              const QWidget* widget) const {
    switch (element) {
    case PE_PanelButtonCommand:
        return paintButton(*painter, *option);
    case PE_FrameLineEdit:
        return paintPanel(*painter, option->rect, Qt::transparent,
                          option->state & State_HasFocus ? option->palette.color(QPalette::Highlight)
                                                         : outlineColor(option->palette),
                          controlRadius);
    case PE_IndicatorCheckBox: {
        // Fusion outlines it darker than the window, which cannot be seen on a dark one.
        QProxyStyle::drawPrimitive(element, option, painter, widget);
        const bool focused = option->state.testFlags(State_HasFocus | State_KeyboardFocusChange);
        return paintPanel(*painter, option->rect, Qt::transparent,
                          focused ? option->palette.color(QPalette::Highlight) : mutedColor(option->palette), 0);
    }
    case PE_IndicatorRadioButton: {
        const bool isLit = option->state.testAnyFlags(State_On | State_HasFocus);
        const QColor color =
            isLit ? option->palette.color(QPalette::Active, QPalette::Highlight) : mutedColor(option->palette);
        const double radius = option->rect.height() / 2.0;
        paintPanel(*painter, option->rect, option->palette.color(QPalette::Base), color, radius);
        if (option->state & State_On)
            paintPanel(*painter, option->rect.adjusted(3, 3, -3, -3), color, color, radius - 3);
        return;
    }
    case PE_FrameTabBarBase:
    case PE_FrameStatusBarItem:
        return;
    default:
        QProxyStyle::drawPrimitive(element, option, painter, widget);
    }
}

void FlatStyle::drawControl(ControlElement element, const QStyleOption* option, QPainter* painter,
                            const QWidget* widget) const {
    const QRect& rect = option->rect;
    const auto* header = qstyleoption_cast<const QStyleOptionHeader*>(option);
    if (element == CE_HeaderSection || element == CE_HeaderEmptyArea) {
        painter->fillRect(rect, option->palette.base());
        painter->fillRect(rect.adjusted(0, rect.height() - 1, 0, 0), outlineColor(option->palette));
    } else if (element == CE_HeaderLabel && header) {
        constexpr int inset = 5;
        const QRect room = rect.adjusted(inset, 0, -inset, 0);
        painter->setPen(mutedColor(option->palette));
        painter->drawText(room, header->textAlignment.toInt() | Qt::AlignVCenter | Qt::TextSingleLine,
                          option->fontMetrics.elidedText(header->text, Qt::ElideMiddle, room.width()));
    } else if (element == CE_TabBarTabShape) {
        paintTab(*painter, *option);
    } else if (element == CE_PushButtonLabel && isProminent(option)) {
        QStyleOptionButton button = *static_cast<const QStyleOptionButton*>(option);
        button.palette.setColor(QPalette::ButtonText, option->palette.color(QPalette::HighlightedText));
        QProxyStyle::drawControl(element, &button, painter, widget);
    } else if (element != CE_Splitter) {
        QProxyStyle::drawControl(element, option, painter, widget);
    }
}

void FlatStyle::drawComplexControl(ComplexControl control, const QStyleOptionComplex* option, QPainter* painter,
                                   const QWidget* widget) const {
    if (const auto* spin = qstyleoption_cast<const QStyleOptionSpinBox*>(option);
        spin && spin->buttonSymbols == QAbstractSpinBox::NoButtons) {
        paintPanel(*painter, option->rect, option->palette.color(QPalette::Base), QPen(Qt::NoPen), controlRadius);
        return drawPrimitive(PE_FrameLineEdit, option, painter, widget);
    }
    if (control != CC_ScrollBar)
        return QProxyStyle::drawComplexControl(control, option, painter, widget);
    constexpr int inset = 3;
    const bool inList = widget && widget->parentWidget() && widget->parentWidget()->parentWidget() &&
                        !widget->parentWidget()->parentWidget()->inherits("QScrollArea");
    const QColor ground = option->palette.color(inList ? QPalette::Base : QPalette::Window);
    const QColor color = blend(ground, option->palette.color(QPalette::WindowText),
                               option->state & (State_MouseOver | State_Sunken) ? 0.45 : 0.25);
    painter->fillRect(option->rect, ground);
    paintPanel(*painter,
               subControlRect(control, option, SC_ScrollBarSlider, widget).adjusted(inset, inset, -inset, -inset),
               color, color, inset);
}

QSize FlatStyle::sizeFromContents(ContentsType type, const QStyleOption* option, const QSize& size,
                                  const QWidget* widget) const {
    const QSize plain = QProxyStyle::sizeFromContents(type, option, size, widget);
    const int height = std::max(plain.height(), option->fontMetrics.height() + controlPadding);
    switch (type) {
    case CT_PushButton:
        return {plain.width() + controlPadding, height};
    case CT_ComboBox:
    case CT_LineEdit:
    case CT_SpinBox:
    case CT_ToolButton:
        return {plain.width(), height};
    case CT_TabBarTab:
        return {plain.width(), height + controlPadding};
    case CT_HeaderSection: {
        // Qt would keep a wide space for the sort arrow in every column.
        const auto* header = qstyleoption_cast<const QStyleOptionHeader*>(option);
        const int arrow = header && header->sortIndicator != QStyleOptionHeader::None ? controlPadding : 0;
        return {header ? option->fontMetrics.horizontalAdvance(header->text) + controlPadding + 4 + arrow
                       : plain.width(),
                height};
    }
    default:
        return plain;
    }
}

int FlatStyle::pixelMetric(PixelMetric metric, const QStyleOption* option, const QWidget* widget) const {
    switch (metric) {
    case PM_ScrollBarExtent:
        return 12;
    case PM_SplitterWidth:
        return 10;
    case PM_TabBarTabShiftVertical:
        return 0;
    default:
        return QProxyStyle::pixelMetric(metric, option, widget);
    }
}

int FlatStyle::styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                         QStyleHintReturn* result) const {
    // Activating a row opens its source record, which a click that only selects must not do.
    if (hint == SH_ItemView_ActivateItemOnSingleClick || hint == SH_DialogButtonBox_ButtonsHaveIcons ||
        hint == SH_EtchDisabledText)
        return 0;
    return QProxyStyle::styleHint(hint, option, widget, result);
}

} // namespace benchlens
