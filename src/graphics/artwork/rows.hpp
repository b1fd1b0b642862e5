#pragma once

#include <exception>
#include <functional>
#include <string>
#include <string_view>
#include <utility>

#include "base/stop.hpp"
#include "graphics/artwork/qpdf.hpp"

namespace cagepress::artwork {

using RowSink = std::function<void(std::string_view bytes)>;

/// The end of a qpdf pipeline, which hands on rows of `size` bytes, or for 0 whatever comes. qpdf turns an exception
/// into a warning, so call `rethrow` afterwards.
class Rows : public Pipeline {
 public:
  Rows(std::size_t size, RowSink sink) : Pipeline("rows", nullptr), size_(size), sink_(std::move(sink)) {}

  void write(const unsigned char* data, std::size_t size) override {
    rethrow();
    try {
      stop_if_asked();
      held_.append(reinterpret_cast<const char*>(data), size);
      const std::size_t step = size_ == 0 ? size : size_;
      std::size_t at = 0;
      for (; step != 0 && at + step <= held_.size(); at += step) sink_(std::string_view(held_).substr(at, step));
      held_.erase(0, at);
    } catch (...) {
      failure_ = std::current_exception();
      throw;
    }
  }
  void finish() override {}
  void rethrow() const {
    if (failure_) std::rethrow_exception(failure_);
  }

 private:
  std::size_t size_;
  RowSink sink_;
  std::string held_;
  std::exception_ptr failure_;
};

inline void pour(std::string_view bytes, Pipeline& into) {
  into.write(reinterpret_cast<const unsigned char*>(bytes.data()), bytes.size());
  into.finish();
}

}  // namespace cagepress::artwork
