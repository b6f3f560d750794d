benchlens_layer(widgets MOC USES benchlens_charts Qt6::Widgets HEADERS <QtWidgets>)
