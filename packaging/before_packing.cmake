# Without these two, CPack would make a Debian package that declares no dependencies.
if(CPACK_GENERATOR STREQUAL "DEB")
  find_program(shlibdeps dpkg-shlibdeps)
  find_program(file_program file)
  if(NOT shlibdeps OR NOT file_program)
    message(FATAL_ERROR "Making the package needs two tools: apt-get install dpkg-dev file")
  endif()
endif()
