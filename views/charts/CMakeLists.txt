benchlens_layer(charts MOC USES benchlens_items Qt6::Charts Qt6::Svg)
