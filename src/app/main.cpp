#include <csignal>

#include "app/cli/command.hpp"

int main(int argc, char** argv) {
#ifdef SIGXFSZ
  // A quota on file size should be a failed write with a message, as a full disk is, and not sudden death.
  std::signal(SIGXFSZ, SIG_IGN);
#endif
  return cagepress::cli::run({argv + 1, argv + argc});
}
