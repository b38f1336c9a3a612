pkg_check_modules(CMOCKA REQUIRED IMPORTED_TARGET cmocka)

# Adds a test that finds the game in $TIPTOE and the checkout in $TIPTOE_SOURCE. Status 77 skips.
function(add_tiptoe_test name)
  add_test(NAME ${name} COMMAND ${ARGN})
  set(environment TIPTOE=${TIPTOE_BIN_DIR}/tiptoe TIPTOE_SOURCE=${PROJECT_SOURCE_DIR}
                  TIPTOE_BUILD=${PROJECT_BINARY_DIR} TIPTOE_DATA=${TIPTOE_DATA_DIR})
  set_tests_properties(${name} PROPERTIES ENVIRONMENT "${environment}" SKIP_RETURN_CODE 77
                                          TIMEOUT 900)
endfunction()

# Makes a program of the given sources that may use `layer` and the layers beneath it. It stands
# beside the game, so that it finds the same data.
function(add_test_program name layer)
  add_executable(${name} ${ARGN})
  target_link_libraries(${name} PRIVATE tiptoe_${layer} PkgConfig::CMOCKA)
  target_include_directories(${name} PRIVATE ${PROJECT_SOURCE_DIR}/tests
                                             ${PROJECT_SOURCE_DIR}/src/${layer})
  set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/checks)
endfunction()

# In a layer's folder each test_*.c is a program, and the other sources are helpers that they share.
foreach(layer nav sim timeline solver editor scenery io view app)
  file(GLOB helpers CONFIGURE_DEPENDS ${layer}/*.c)
  set(programs ${helpers})
  list(FILTER programs INCLUDE REGEX "/test_[^/]*$")
  list(FILTER helpers EXCLUDE REGEX "/test_[^/]*$")
  if(helpers)
    add_library(${layer}_helpers STATIC ${helpers})
    target_link_libraries(${layer}_helpers PUBLIC tiptoe_${layer} PkgConfig::CMOCKA)
    target_include_directories(${layer}_helpers PRIVATE . ${PROJECT_SOURCE_DIR}/src/${layer})
  endif()
  foreach(source IN LISTS programs)
    cmake_path(GET source STEM name)
    add_test_program(${layer}_${name} ${layer} ${source})
    target_link_libraries(${layer}_${name} PRIVATE $<TARGET_NAME_IF_EXISTS:${layer}_helpers>
                                                   "$<$<IN_LIST:${layer},timeline;editor>:sim_helpers>")
    add_tiptoe_test(${layer}/${name} ${layer}_${name})
  endforeach()
endforeach()

# Tests of the rules play through a Game, and the layers above them use the same scenarios.
target_link_libraries(sim_helpers PUBLIC tiptoe_timeline)

file(GLOB scripts CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} */test_*.sh)
foreach(script IN LISTS scripts)
  cmake_path(REMOVE_EXTENSION script OUTPUT_VARIABLE name)
  add_tiptoe_test(${name} bash ${CMAKE_CURRENT_SOURCE_DIR}/${script})
endforeach()

# The benchmark, the fuzzers and the campaign's checks describe themselves.
file(GLOB tools CONFIGURE_DEPENDS */CMakeLists.txt)
foreach(tool IN LISTS tools)
  cmake_path(GET tool PARENT_PATH folder)
  add_subdirectory(${folder})
endforeach()
