#include "app/studio/guard.hpp"

#include <fmt/format.h>

#include <random>

#include "app/studio/route.hpp"

namespace cagepress::studio {
namespace {

// Takes as long wherever they differ.
bool starts_with_secret(const std::string& text, const std::string& secret) {
  if (text.size() < secret.size()) return false;
  int difference = 0;
  for (std::size_t at = 0; at < secret.size(); ++at) difference |= text[at] ^ secret[at];
  return difference == 0;
}

}  // namespace

std::string Guard::secret() {
  std::random_device system;
  return fmt::format("{:08x}{:08x}{:08x}{:08x}", system(), system(), system(), system());
}

void Guard::require_own_site(const std::string& host, const std::optional<std::string>& origin) const {
  const std::string port = port_ == "80" ? "" : ":" + port_;
  if (host != "127.0.0.1" + port && host != "localhost" + port)
    throw Refused(403, "The studio answers only at the address that it printed.");
  if (origin && *origin != "http://" + host) throw Refused(403, "The studio takes no orders from another web page.");
}

bool Guard::redeems(const std::string& path) {
  return starts_with_secret(path, "/" + ticket_) && !redeemed_.exchange(true);
}

std::string Guard::within(const std::string& path) const {
  if (starts_with_secret(path, home())) return path.substr(home().size());
  throw Refused(403,
                "This is not the studio's whole address, which is new each time it starts. Use the one that it "
                "printed, or open cagepress from the menu again.");
}

}  // namespace cagepress::studio
