cmake_minimum_required(VERSION 3.21)
project(
  tiptoe
  VERSION 2.0.0
  DESCRIPTION "A stealth game in which you can see the future"
  LANGUAGES C)

option(BUILD_TESTING "Build the tests and the benchmark" ON)
option(TIPTOE_STRICT "Treat warnings as errors" OFF)
option(TIPTOE_SANITIZE "Build with AddressSanitizer and UndefinedBehaviorSanitizer" OFF)

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
set(CMAKE_C_STANDARD 17)
set(CMAKE_C_STANDARD_REQUIRED ON)
set(CMAKE_C_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

if(TIPTOE_SANITIZE)
  add_compile_options(-fsanitize=address,undefined -fno-sanitize-recover=all
                      -fno-omit-frame-pointer)
  add_link_options(-fsanitize=address,undefined)
endif()

find_package(PkgConfig REQUIRED)
pkg_check_modules(SDL REQUIRED IMPORTED_TARGET sdl2 SDL2_image SDL2_ttf)
# SDL.h would bring in every vector instruction, which is most of the time spent compiling.
target_compile_definitions(PkgConfig::SDL INTERFACE SDL_DISABLE_IMMINTRIN_H)
pkg_check_modules(GLIB REQUIRED IMPORTED_TARGET glib-2.0>=2.72)
pkg_check_modules(FORMATS REQUIRED IMPORTED_TARGET jansson zlib libzstd)

# Which of src/app/platform/host_*.c belong to other systems than this one.
if(EMSCRIPTEN)
  set(TIPTOE_OTHER_HOSTS "unix|windows|desktop")
elseif(WIN32)
  set(TIPTOE_OTHER_HOSTS "unix|web")
  add_compile_options(-Wno-float-conversion) # which MinGW's own isfinite sets off
else()
  set(TIPTOE_OTHER_HOSTS "windows|web")
endif()

# The build tree has the shape of an installed one, so there is one way to find the data.
set(TIPTOE_BIN_DIR ${PROJECT_BINARY_DIR}/bin)
set(TIPTOE_DATA_DIR ${PROJECT_BINARY_DIR}/share/tiptoe)
set(TIPTOE_ICON_DIR ${PROJECT_BINARY_DIR}/icons)

add_subdirectory(src)
add_subdirectory(assets)
add_subdirectory(maps)
if(EMSCRIPTEN)
  add_subdirectory(assets/packaging/web)
elseif(WIN32)
  add_subdirectory(assets/packaging/windows)
else()
  add_subdirectory(assets/packaging)
endif()
if(BUILD_TESTING)
  enable_testing()
  add_subdirectory(tests)
endif()
