layer(rules rules USES base LIBRARIES PkgConfig::gmp)
layer(text text USES base LIBRARIES PkgConfig::libutf8proc)

add_library(layers INTERFACE)
target_link_libraries(layers INTERFACE layer_value layer_net layer_rules layer_text)
