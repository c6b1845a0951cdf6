rookery_layer(export LINK host_view)
rookery_data(page page.css page.js)
