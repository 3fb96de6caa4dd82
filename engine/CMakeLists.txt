roundrobin_layer(engine LINK fmt::fmt)
