roundrobin_layer(strategies LINK roundrobin::engine)
