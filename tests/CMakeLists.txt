find_package(Catch2 REQUIRED)
include(Catch)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
add_executable(parlour_tests ${sources})
add_dependencies(parlour_tests parlour)
parlour_settings(parlour_tests)
parlour_unite(parlour_tests)
target_compile_options(parlour_tests PRIVATE -O0)
target_include_directories(parlour_tests PRIVATE ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(parlour_tests PRIVATE parlour_scenes Catch2::Catch2 fmt::fmt nlohmann_json::nlohmann_json)
target_compile_definitions(parlour_tests PRIVATE
  PARLOUR_PROGRAM="$<TARGET_FILE:parlour>"
  PARLOUR_SOURCE="${PROJECT_SOURCE_DIR}"
  PARLOUR_BUILD="${PROJECT_BINARY_DIR}"
  PARLOUR_CMAKE="${CMAKE_COMMAND}")
# Beside the assets, like the program.
set_target_properties(parlour_tests PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
catch_discover_tests(parlour_tests)
