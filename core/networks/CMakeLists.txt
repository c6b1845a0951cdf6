rookery_data(networks *.net)
