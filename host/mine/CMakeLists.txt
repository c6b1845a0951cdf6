rookery_layer(mine DOMAIN mine LINK host_match host_saving)
rookery_catalog(mine)
