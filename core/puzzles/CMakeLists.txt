rookery_data(puzzles *.csv)
