layer(base base LIBRARIES PkgConfig::libsodium PkgConfig::libbsd Threads::Threads m)
layer(value value USES base LIBRARIES PkgConfig::jansson PkgConfig::libutf8proc)
layer(store store USES value LIBRARIES ${TPL} PkgConfig::zlib Threads::Threads)
layer(net net USES value
      LIBRARIES PkgConfig::openssl PkgConfig::libevent_core PkgConfig::libutf8proc
      PkgConfig::jansson PkgConfig::zlib ${WSLAY})
layer(object object USES store)
layer(task task USES object net)
layer(script script USES object
      LIBRARIES PkgConfig::lua5.4 PkgConfig::libpcre2-8 PkgConfig::libutf8proc)
layer(server server USES script task
      LIBRARIES PkgConfig::libevent_core PkgConfig::inih PkgConfig::libutf8proc)
