#include "app/studio/server.hpp"

#include <fmt/format.h>
#include <glib.h>
#include <httplib.h>
#include <nlohmann/json.hpp>

#include <atomic>
#include <filesystem>
#include <thread>
#include <utility>

#include "app/api/editing/recipe_text.hpp"
#include "app/api/session.hpp"
#include "app/api/workplace/folder.hpp"
#include "app/studio/guard.hpp"

namespace cagepress::studio {
namespace {

constexpr const char* own_files_only =
    "default-src 'none'; script-src 'self'; style-src 'self'; font-src 'self'; img-src 'self' blob: data:; "
    "connect-src 'self'; frame-src 'self'; frame-ancestors 'none'; base-uri 'none'; form-action 'none'";

Answer page_file(const std::string& name) {
  static const std::map<std::string, std::string> types{{".html", "text/html; charset=utf-8"},
                                                        {".js", "text/javascript; charset=utf-8"},
                                                        {".css", "text/css; charset=utf-8"},
                                                        {".svg", "image/svg+xml"},
                                                        {".otf", "font/otf"},
                                                        {".ttf", "font/ttf"}};
  const bool font = name.starts_with("fonts/");
  const auto type = types.find(std::filesystem::path(name).extension().string());
  std::optional<std::string> bytes = api::bundled_file(font ? name : "templates/studio/" + name);
  if (type == types.end() || !bytes) throw Refused(404, "The studio has no such page.");
  return {type->second, std::move(*bytes), font};
}

Answer failure(int status, const std::vector<Diagnostic>& diagnostics) {
  Answer answer = json_answer({{"mistakes", api::as_mistakes(diagnostics)}});
  answer.status = status;
  return answer;
}

// What `work` answers, or why it did not.
Answer outcome_of(const std::function<Answer()>& work) {
  try {
    return work();
  } catch (const Refused& refused) {
    return failure(refused.status, {Diagnostic{refused.what()}});
  } catch (const Error& error) {
    return failure(422, error.diagnostics());
  } catch (const api::Cancelled&) {
    return failure(499, {Diagnostic{"This was cancelled."}});
  } catch (const Json::exception&) {
    return failure(400, {Diagnostic{"This request is malformed."}});
  } catch (const std::exception& fault) {
    return failure(500, {Diagnostic{fault.what()}});
  }
}

void deliver(Answer answer, httplib::Response& response) {
  response.status = answer.status;
  response.set_header("Cache-Control", answer.lasting ? "private, max-age=86400, immutable" : "no-store");
  response.set_header("Content-Security-Policy", answer.policy.empty() ? own_files_only : answer.policy);
  response.set_header("Cross-Origin-Resource-Policy", "same-origin");
  response.set_header("Referrer-Policy", "same-origin");
  response.set_header("X-Content-Type-Options", "nosniff");
  if (!answer.download.empty()) {
    g_autofree char* name = g_uri_escape_string(answer.download.c_str(), nullptr, 0);
    response.set_header("Content-Disposition", std::string("attachment; filename*=UTF-8''") + name);
  }
  if (answer.bytes.empty()) return response.set_content("", answer.type);
  // The library would compress a plain body, which takes far longer than sending it.
  const auto bytes = std::make_shared<const std::string>(std::move(answer.bytes));
  response.set_content_provider(
      bytes->size(), answer.type, [bytes](std::size_t from, std::size_t length, httplib::DataSink& sink) {
        return from < bytes->size() && sink.write(bytes->data() + from, std::min(length, bytes->size() - from));
      });
}

Question question_of(const httplib::Request& request) { return {{request.params.begin(), request.params.end()}}; }

std::string body_of(const httplib::Request& request, const httplib::ContentReader& reader, std::int64_t most) {
  if (!request.has_header("Content-Length") || request.has_header("Transfer-Encoding") ||
      request.has_header("Content-Encoding") || request.is_multipart_form_data())
    throw Refused(400, "A request's body must be plain bytes, with their length.");
  if (std::strtoull(request.get_header_value("Content-Length").c_str(), nullptr, 10) > static_cast<std::uint64_t>(most))
    throw Refused(413, fmt::format("This is past the limit of {} MB.", most / megabyte));
  std::string body;
  const bool whole = reader([&](const char* bytes, std::size_t count) {
    body.append(bytes, count);
    return true;
  });
  if (!whole) throw Refused(400, "Only part of this arrived, so it was not kept.");
  return body;
}

}  // namespace

class Server::Http {
 public:
  Http(int port, Routes routes) : routes_(std::move(routes)), guard(bind(port)) {
    using Handling = httplib::Server::HandlerResponse;
    // This runs before any body is read.
    server_.set_pre_routing_handler([this](const httplib::Request& request, httplib::Response& response) {
      // Every answer is whole. The library would send a resumed download only its last part, though with status 200.
      const_cast<httplib::Request&>(request).ranges.clear();
      std::optional<Answer> answer = at_the_door(request, response);
      if (answer) deliver(std::move(*answer), response);
      return answer ? Handling::Handled : Handling::Unhandled;
    });
    server_.Post(
        ".*", [this](const httplib::Request& request, httplib::Response& response, const httplib::ContentReader& body) {
          deliver(outcome_of([&] { return posted(request, body); }), response);
        });
    listener_ = std::thread([this] { server_.listen_after_bind(); });
    while (!server_.is_running()) std::this_thread::yield();
  }

  Http(const Http&) = delete;
  Http& operator=(const Http&) = delete;

  ~Http() {
    server_.stop();
    listener_.join();
  }

 private:
  int bind(int port) {
    constexpr int threads = 24;
    server_.new_task_queue = [] { return new httplib::ThreadPool(threads); };
    // A connection that lingered would hold a thread, and a refused request's body would be read as the next request.
    server_.set_keep_alive_max_count(1);
    server_.set_keep_alive_timeout(2);
    server_.set_tcp_nodelay(true);
    // The library's default would let a second program share the port.
    server_.set_socket_options([this](auto socket) {
      const int yes = 1;
      setsockopt(socket, SOL_SOCKET, SO_REUSEADDR, reinterpret_cast<const char*>(&yes), sizeof yes);
      widen_queue_ = [socket] { listen(socket, SOMAXCONN); };
    });
    const int taken = port == 0                                 ? server_.bind_to_any_port("127.0.0.1")
                      : server_.bind_to_port("127.0.0.1", port) ? port
                                                                : -1;
    if (taken < 0) {
      throw Error(Failure::bad_input, fmt::format("cannot listen on port {}; another program may be using it", port),
                  "leave out --port, and the studio finds one that is free");
    }
    widen_queue_();  // The library's holds five connections, and a sixth would wait for a second.
    return taken;
  }

  // Nothing for a POST that may go on.
  std::optional<Answer> at_the_door(const httplib::Request& request, httplib::Response& response) {
    std::string name;
    try {
      guard.require_own_site(request.get_header_value("Host"), request.has_header("Origin")
                                                                   ? std::optional(request.get_header_value("Origin"))
                                                                   : std::nullopt);
      if (guard.redeems(request.path)) {
        response.set_header("Location", guard.home());
        return Answer{.type = "text/plain", .status = 303};
      }
      name = guard.within(request.path);
    } catch (const Refused& refused) {
      return Answer{.type = "text/plain; charset=utf-8", .bytes = refused.what(), .status = refused.status};
    }
    last_admitted = std::chrono::steady_clock::now();
    if (request.method == "POST" && find_route(request) != nullptr) return std::nullopt;
    return outcome_of([&] {
      if (const Route* route = find_route(request)) return route->answer(question_of(request));
      if (request.method != "GET") throw Refused(405, "The studio takes no such request.");
      return page_file(name.empty() ? "index.html" : name);
    });
  }

  const Route* find_route(const httplib::Request& request) const {
    const std::string name = guard.within(request.path);
    const auto found = name.starts_with("api/") ? routes_.find(request.method + " " + name.substr(4)) : routes_.end();
    return found == routes_.end() ? nullptr : &found->second;
  }

  Answer posted(const httplib::Request& request, const httplib::ContentReader& reader) const {
    const Route& route = *find_route(request);
    Question question = question_of(request);
    question.body = body_of(request, reader, route.most_bytes);
    return route.answer(question);
  }

  Routes routes_;
  httplib::Server server_;
  std::function<void()> widen_queue_;
  std::thread listener_;

 public:
  Guard guard;
  std::atomic<std::chrono::steady_clock::time_point> last_admitted = std::chrono::steady_clock::now();
};

Server::Server(int port, Routes routes) : http_(std::make_unique<Http>(port, std::move(routes))) {}

Server::~Server() = default;

std::string Server::address() const { return http_->guard.address(); }

std::string Server::invitation() const { return http_->guard.invitation(); }

std::chrono::steady_clock::duration Server::idle() const {
  return std::chrono::steady_clock::now() - http_->last_admitted.load();
}

}  // namespace cagepress::studio
