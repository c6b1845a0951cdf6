pkg_search_module(LUA REQUIRED IMPORTED_TARGET lua5.4 lua-5.4 lua54 lua>=5.4)

rookery_layer(seats/lua DOMAIN opponent FOLDERS api sandbox LINK host_base PkgConfig::LUA m)
rookery_catalog(opponent)
