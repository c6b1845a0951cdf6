add_subdirectory(lua)

rookery_layer(seats DOMAIN seats LINK host_seats_lua)
rookery_catalog(seats)
