roundrobin_layer(engine HOT LINK fmt::fmt)
