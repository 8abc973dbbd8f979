parlour_layer(physics)
parlour_layer(rules PUBLIC parlour_physics)
parlour_layer(players PUBLIC parlour_rules Threads::Threads PRIVATE PkgConfig::ZSTD)
parlour_layer(records PUBLIC parlour_rules PRIVATE fmt::fmt nlohmann_json::nlohmann_json)
parlour_layer(ui PRIVATE PkgConfig::SDL fmt::fmt)
parlour_layer(scenes PUBLIC parlour_players parlour_records parlour_ui PRIVATE fmt::fmt)
parlour_layer(cli PUBLIC parlour_scenes PRIVATE CLI11::CLI11 fmt::fmt)

# Packing x and y into one register costs the simulation more in shuffles than it saves.
target_compile_options(parlour_physics PRIVATE -fno-tree-slp-vectorize)
target_compile_definitions(parlour_cli PRIVATE PARLOUR_VERSION="${PROJECT_VERSION}")
# Nothing in these layers is hot, and users wait for the compiler before they play.
foreach(layer records scenes cli)
  target_compile_options(parlour_${layer} PRIVATE $<$<CONFIG:Release>:-O1>)
endforeach()

add_executable(parlour main.cpp)
target_link_libraries(parlour PRIVATE parlour_cli)
set_target_properties(parlour PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
parlour_settings(parlour)
