rookery_data(web index.html css/*.css js/*.js js/*/*.js)
rookery_catalog(web)
