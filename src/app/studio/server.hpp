#pragma once

#include <chrono>
#include <memory>
#include <string>

#include "app/studio/route.hpp"

namespace cagepress::studio {

/// Serves the page's files and the routes on the loopback address, to those whom the Guard admits.
class Server {
 public:
  /// Takes the port; 0 is any that is free. Throws Error if it cannot.
  Server(int port, Routes routes);
  Server(const Server&) = delete;
  Server& operator=(const Server&) = delete;
  /// Waits for the answers that are under way.
  ~Server();

  /// As in `Guard`.
  std::string address() const;
  std::string invitation() const;

  /// The time since it last admitted a request.
  std::chrono::steady_clock::duration idle() const;

 private:
  class Http;
  std::unique_ptr<Http> http_;
};

}  // namespace cagepress::studio
