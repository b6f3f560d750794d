benchlens_layer(widgets MOC USES benchlens_charts benchlens_reports Qt6::Widgets)
