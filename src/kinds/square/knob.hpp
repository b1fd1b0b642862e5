#pragma once
#include <cstdio>
#include <cstdlib>
#define KNOB(name, value)                                                            \
  ([] {                                                                              \
    static const int v = std::getenv(name) ? std::atoi(std::getenv(name)) : (value); \
    return v;                                                                        \
  }())
