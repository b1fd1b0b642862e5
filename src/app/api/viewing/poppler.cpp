#include "app/api/viewing/poppler.hpp"

#include <glib.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <csignal>

#include "output/write/pdf.hpp"

namespace cagepress::api {
namespace {

// The page need not please the book's printer, and its colours are already those of the screen.
std::string pdf_for_screen(frame::Frame page, edition::Edition edition) {
  edition.printer = {};
  return output::make_pdf(frame::single_page(std::move(page), frame::Purpose::cover, {}), edition).bytes;
}

// Sends all of `input` before it reads, as pdftoppm reads all before it writes.
std::optional<std::string> exchanged(int socket, std::string_view input) {
  constexpr timeval patience{.tv_sec = 20, .tv_usec = 0};
  for (const int option : {SO_RCVTIMEO, SO_SNDTIMEO})
    setsockopt(socket, SOL_SOCKET, option, &patience, sizeof patience);
  while (!input.empty()) {
    const ssize_t sent = send(socket, input.data(), input.size(), MSG_NOSIGNAL);
    if (sent <= 0) return std::nullopt;
    input.remove_prefix(sent);
  }
  shutdown(socket, SHUT_WR);
  std::string output;
  std::array<char, 1 << 16> chunk{};
  ssize_t count = 0;
  while ((count = recv(socket, chunk.data(), chunk.size(), 0)) > 0) output.append(chunk.data(), count);
  return count == 0 ? std::optional(std::move(output)) : std::nullopt;
}

}  // namespace

bool has_poppler() {
  g_autofree char* found = g_find_program_in_path("pdftoppm");
  return found != nullptr;
}

std::optional<std::string> png_by_poppler(frame::Frame page, const edition::Edition& edition, int dpi) {
  const std::string pdf = pdf_for_screen(std::move(page), edition);
  const std::string resolution = std::to_string(dpi);
  std::array<const char*, 6> words{"pdftoppm", "-png", "-r", resolution.c_str(), "-", nullptr};

  // A socket, unlike a pipe, can time out, and raises no SIGPIPE.
  std::array<int, 2> ends{};
  if (socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends.data()) != 0) return std::nullopt;
  constexpr auto flags = G_SPAWN_SEARCH_PATH | G_SPAWN_DO_NOT_REAP_CHILD | G_SPAWN_STDERR_TO_DEV_NULL;
  GPid child = 0;
  const bool started =
      g_spawn_async_with_fds(nullptr, const_cast<char**>(words.data()), nullptr, static_cast<GSpawnFlags>(flags),
                             nullptr, nullptr, &child, ends[1], ends[1], -1, nullptr) != FALSE;
  close(ends[1]);
  std::optional<std::string> png = started ? exchanged(ends[0], pdf) : std::nullopt;
  close(ends[0]);
  if (!started) return std::nullopt;
  if (!png) kill(child, SIGKILL);
  int status = -1;
  waitpid(child, &status, 0);
  return status == 0 && png && png->starts_with("\x89PNG") ? png : std::nullopt;
}

}  // namespace cagepress::api
