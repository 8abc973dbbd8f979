# Parlour::rules, for find_package(Parlour). What these headers declare is kept stable, so add to them with care.
set(stable_headers
  physics/ball.hpp physics/table.hpp physics/vec2.hpp
  rules/bits.hpp rules/both.hpp rules/level.hpp rules/random.hpp
  rules/cushion/carom.hpp rules/cushion/three_cushion.hpp
  rules/rps/throw.hpp
  rules/yote/game.hpp rules/yote/grid.hpp rules/yote/move.hpp rules/yote/position.hpp rules/yote/stones.hpp)

foreach(header ${stable_headers})
  get_filename_component(folder ${header} DIRECTORY)
  install(FILES src/${header} DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/parlour/${folder} COMPONENT rules)
endforeach()
install(DIRECTORY include/ TYPE INCLUDE COMPONENT rules)
install(TARGETS parlour_rules parlour_physics EXPORT Parlour COMPONENT rules
  INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR} ${CMAKE_INSTALL_INCLUDEDIR}/parlour)

include(CMakePackageConfigHelpers)
write_basic_package_version_file(ParlourConfigVersion.cmake COMPATIBILITY AnyNewerVersion)
set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/Parlour)
install(EXPORT Parlour NAMESPACE Parlour:: FILE ParlourConfig.cmake DESTINATION ${package_folder} COMPONENT rules)
install(FILES ${PROJECT_BINARY_DIR}/ParlourConfigVersion.cmake DESTINATION ${package_folder} COMPONENT rules)
