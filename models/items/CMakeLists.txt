benchlens_layer(items MOC USES benchlens_session)
