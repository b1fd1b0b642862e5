# Replaces `sources`, the fuzz targets, with one file that has a Catch2 test for each. It needs no libFuzzer, so any
# compiler replays the seeds, and it joins the pool of tests.
set(unit "#include \"fuzz/replay.hpp\"\n")
foreach(source ${sources})
  get_filename_component(target ${source} NAME_WE)
  string(APPEND unit "#define LLVMFuzzerTestOneInput fuzz_${target}\n#include \"${source}\"\n"
    "#undef LLVMFuzzerTestOneInput\n"
    "TEST_CASE(\"the seeds of ${target} keep its promises\") { cagepress::fuzzing::replay(\"${target}\", fuzz_${target}); }\n")
endforeach()
set(sources ${CMAKE_CURRENT_BINARY_DIR}/fuzz_seeds.cpp)
file(CONFIGURE OUTPUT ${sources} CONTENT "${unit}")
