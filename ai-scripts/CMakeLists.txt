rookery_data(ai-scripts levels/*.lua personalities/*.lua)
