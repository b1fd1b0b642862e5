#pragma once

#include <atomic>
#include <optional>
#include <string>

namespace cagepress::studio {

/// Decides who may drive the studio: whoever has its address, from its own page or from no page at all.
/// The token is the first part of every path, and not a cookie, which a browser would give to every other local port.
class Guard {
 public:
  explicit Guard(int port) : port_(std::to_string(port)) {}

  std::string address() const { return site() + home(); }
  /// The path of the page.
  std::string home() const { return "/" + token_ + "/"; }
  /// An address that leads to the page once. It is what the browser is started with, since other users can read a
  /// program's arguments.
  std::string invitation() const { return site() + "/" + ticket_; }

  /// Throws Refused for a request that was meant for another name, as after DNS rebinding, or comes from another page.
  void require_own_site(const std::string& host, const std::optional<std::string>& origin) const;
  /// Whether the path is that of the invitation, and this is its first use.
  bool redeems(const std::string& path);
  /// The path after `home`. Throws Refused if it does not start so.
  std::string within(const std::string& path) const;

 private:
  static std::string secret();
  std::string site() const { return "http://127.0.0.1:" + port_; }

  std::string port_;
  std::string token_ = secret();
  std::string ticket_ = secret();
  std::atomic<bool> redeemed_ = false;
};

}  // namespace cagepress::studio
