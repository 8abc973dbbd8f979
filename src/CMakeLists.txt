parlour_layer(physics)
parlour_layer(rules PUBLIC parlour_physics)
# Packing x and y into one register costs the simulation more in shuffles than it saves.
target_compile_options(parlour_physics PRIVATE -fno-tree-slp-vectorize)

# For other programs, which may be shared libraries.
add_library(Parlour::rules ALIAS parlour_rules)
target_include_directories(parlour_rules INTERFACE $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>)
set_target_properties(parlour_physics parlour_rules PROPERTIES POSITION_INDEPENDENT_CODE ON)
foreach(layer physics rules)
  target_compile_options(parlour_${layer} PRIVATE -fno-semantic-interposition)
endforeach()
if(NOT PARLOUR_GAME)
  return()
endif()

parlour_layer(players PUBLIC parlour_rules Threads::Threads PRIVATE PkgConfig::ZSTD)
parlour_layer(records PUBLIC parlour_rules Threads::Threads PRIVATE fmt::fmt nlohmann_json::nlohmann_json)
parlour_layer(ui PRIVATE PkgConfig::SDL PkgConfig::FONTS fmt::fmt)
parlour_layer(scenes PUBLIC parlour_players parlour_records parlour_ui PRIVATE fmt::fmt)
parlour_layer(cli PUBLIC parlour_scenes PRIVATE CLI11::CLI11 fmt::fmt)

target_compile_definitions(parlour_ui PRIVATE
  PARLOUR_FONT_REGULAR="${PARLOUR_FONT_Regular}" PARLOUR_FONT_BOLD="${PARLOUR_FONT_SemiBold}")
target_compile_definitions(parlour_cli PRIVATE PARLOUR_VERSION="${PROJECT_VERSION}")
# Little in these layers is hot, and users wait for the compiler before they play.
foreach(layer records scenes cli)
  target_compile_options(parlour_${layer} PRIVATE $<$<CONFIG:Release>:-O1>)
endforeach()

# These two read every byte of a large file.
set_source_files_properties(records/json.cpp records/words.cpp PROPERTIES COMPILE_OPTIONS $<$<CONFIG:Release>:-O2>)

add_executable(parlour main.cpp)
target_link_libraries(parlour PRIVATE parlour_cli)
set_target_properties(parlour PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
parlour_settings(parlour)
