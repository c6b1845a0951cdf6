rookery_layer(match DOMAIN match LINK host_record host_seats self_play m)
rookery_catalog(match)
