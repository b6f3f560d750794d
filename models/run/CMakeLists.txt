benchlens_layer(run USES benchlens_base)
