rookery_data(ai-scripts rookery.d.lua levels/*.lua personalities/*.lua)
rookery_catalog(ai-scripts)
