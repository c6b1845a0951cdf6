rookery_layer(train DOMAIN train LINK host_match self_play)
rookery_catalog(train)

# Without these, the compiler may not sum or take roots in vectors.
set_source_files_properties(fit.c model.c PROPERTIES COMPILE_OPTIONS
    "-fno-math-errno;-fno-trapping-math;-fno-signed-zeros;-fassociative-math;-ffp-contract=fast")
