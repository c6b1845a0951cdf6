rookery_data(ai-scripts rookery.d.lua bench/*.lua levels/*.lua personalities/*.lua
    rated.lua starter.lua)
rookery_catalog(ai-scripts)
