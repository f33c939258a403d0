layer(base base LIBRARIES PkgConfig::libsodium PkgConfig::libbsd Threads::Threads m)
layer(value value USES base LIBRARIES PkgConfig::jansson PkgConfig::libutf8proc)
