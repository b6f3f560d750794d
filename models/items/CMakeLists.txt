benchlens_layer(items MOC USES benchlens_reports HEADERS <QAbstractItemModel>)
