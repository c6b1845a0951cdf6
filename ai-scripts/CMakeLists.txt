rookery_data(ai-scripts levels/*.lua personalities/*.lua)
rookery_catalog(ai-scripts)
