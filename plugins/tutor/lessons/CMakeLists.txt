rookery_data(lessons */*.lesson)
