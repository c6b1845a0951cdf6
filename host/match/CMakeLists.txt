rookery_layer(match DOMAIN match LINK host_record host_seats m)
rookery_catalog(match)
