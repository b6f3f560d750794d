benchlens_layer(gui MOC USES benchlens_widgets HEADERS <QtWidgets>)
