# Each file in targets/ is a program: under libFuzzer for tests/fuzz/run, and otherwise under
# mutate.c as a short test.
option(TIPTOE_LIBFUZZER "Link the fuzz targets with libFuzzer (needs clang)" OFF)

file(GLOB targets CONFIGURE_DEPENDS targets/*.c)
foreach(source IN LISTS targets)
  cmake_path(GET source STEM name)
  add_test_program(fuzz_${name} io ${source})
  target_include_directories(fuzz_${name} PRIVATE .)
  if(TIPTOE_LIBFUZZER)
    target_link_options(fuzz_${name} PRIVATE -fsanitize=fuzzer)
  else()
    target_sources(fuzz_${name} PRIVATE mutate.c)
    add_tiptoe_test(fuzz/${name} bash ${CMAKE_CURRENT_SOURCE_DIR}/short_pass.sh ${name}
                    $<TARGET_FILE:fuzz_${name}>)
  endif()
endforeach()
