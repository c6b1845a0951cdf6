rookery_data(web index.html class.html css/*.css js/*.js js/*/*.js)
rookery_catalog(web)
