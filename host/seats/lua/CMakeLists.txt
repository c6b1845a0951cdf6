pkg_search_module(LUA REQUIRED IMPORTED_TARGET lua5.4 lua-5.4 lua54 lua>=5.4)

rookery_layer(seats/lua DOMAIN opponent FOLDERS api book sandbox LINK host_record PkgConfig::LUA m)
rookery_catalog(opponent)
