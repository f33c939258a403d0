layer(rules rules USES base LIBRARIES PkgConfig::gmp)
layer(text text USES base LIBRARIES PkgConfig::libutf8proc)
layer(std std USES server rules text)

# Features do not include one another: they share loot and prize.
layer(loot game/loot USES std)
layer(prize game/prize USES loot)
layer(combat game/combat USES prize)
layer(dip game/dip USES prize)
layer(gachapon game/gachapon USES prize)
layer(harvest game/harvest USES prize)
layer(quest game/quest USES std)
layer(title game/title USES std LIBRARIES PkgConfig::libutf8proc)
layer(trade game/trade USES prize)
layer(raffle game/raffle USES prize)

layer(cmds cmds USES raffle)
layer(books books USES raffle)
layer(moderation moderation USES std)
layer(operations operations USES std)
layer(login login USES moderation LIBRARIES PkgConfig::libsodium PkgConfig::libbsd)
layer(builder builder USES combat gachapon harvest quest raffle trade LIBRARIES m PkgConfig::libutf8proc)
layer(workshop workshop USES builder)
layer(web web USES raffle)
layer(cli cli USES books cmds dip login operations title web workshop
      LIBRARIES PkgConfig::libbsd PkgConfig::libutf8proc PkgConfig::zlib)

embed(web pages ${CMAKE_CURRENT_SOURCE_DIR}/web/pages)
embed(cli stock_areas ${PROJECT_SOURCE_DIR}/areas)

add_executable(tombola cli/main.c)
target_link_libraries(tombola PRIVATE layer_cli)
set_target_properties(tombola PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_BINARY_DIR})

# For the unit tests, which may look at any layer.
add_library(layers INTERFACE)
target_link_libraries(layers INTERFACE layer_cli)
