#include "output/content.hpp"

#include <algorithm>
#include <cstdint>
#include <qpdf/Buffer.hh>
#include <stdexcept>

namespace cagepress::output {
namespace {

bool is_separator(char c) { return c <= ' ' || c == '[' || c == ']'; }

int hex_value(char c) { return c <= '9' ? c - '0' : (c | 0x20) - 'a' + 10; }

std::size_t end_of_literal(std::string_view content, std::size_t at) {
  for (int depth = 0; at < content.size(); ++at) {
    if (content[at] == '\\') {
      ++at;
    } else if (content[at] == '(') {
      ++depth;
    } else if (content[at] == ')' && --depth == 0) {
      return at + 1;
    }
  }
  throw std::runtime_error("a string has no end");
}

}  // namespace

std::string_view view_of(const Buffer& buffer) {
  return {reinterpret_cast<const char*>(buffer.getBuffer()), buffer.getSize()};
}

bool Instructions::next() {
  start_ = at_;
  operands_.clear();
  while (at_ < content_.size()) {
    const std::size_t first = at_;
    const char c = content_[at_++];
    if (is_separator(c)) continue;
    if (c == '(') {
      at_ = end_of_literal(content_, first);
    } else if (c == '<') {
      at_ = std::min(content_.find('>', at_), content_.size() - 1) + 1;
    } else {
      while (at_ < content_.size() && !is_separator(content_[at_]) && content_[at_] != '(' && content_[at_] != '<')
        ++at_;
    }
    name_ = {content_.data() + first, at_ - first};
    if (c >= 'A') return true;
    operands_.push_back(name_);
  }
  return false;
}

double Instructions::number(std::size_t index) const {
  if (index >= operands_.size()) throw std::runtime_error("an instruction lacks a number");
  std::string_view text = operands_[index];
  const bool negative = text.front() == '-';
  if (negative) text.remove_prefix(1);
  std::uint64_t digits = 0;
  std::uint64_t divisor = 1;
  std::size_t at = 0;
  for (; at < text.size() && text[at] != '.'; ++at) digits = digits * 10 + (text[at] - '0');
  // Further decimals would overflow, and mean nothing on paper.
  for (++at; at < text.size() && divisor < 1'000'000'000; ++at, divisor *= 10) digits = digits * 10 + (text[at] - '0');
  const double value = static_cast<double>(digits) / static_cast<double>(divisor);
  return negative ? -value : value;
}

std::string string_bytes(std::string_view operand) {
  const std::string_view inside = operand.substr(1, operand.size() - 2);
  const auto is_octal = [&](std::size_t at) { return at < inside.size() && inside[at] >= '0' && inside[at] <= '7'; };
  std::string bytes;
  int high = -1;
  for (std::size_t at = 0; at < inside.size(); ++at) {
    if (operand.front() == '<') {
      if (is_separator(inside[at])) continue;
      if (high >= 0) bytes += static_cast<char>(high * 16 + hex_value(inside[at]));
      high = high < 0 ? hex_value(inside[at]) : -1;
    } else if (inside[at] != '\\') {
      bytes += inside[at];
    } else if (is_octal(at + 1)) {
      int code = 0;
      for (int count = 0; count < 3 && is_octal(at + 1); ++count) code = code * 8 + (inside[++at] - '0');
      bytes += static_cast<char>(code);
    } else if (++at < inside.size() && inside[at] != '\n') {
      const std::size_t control = std::string_view("nrtbf").find(inside[at]);
      bytes += control == std::string_view::npos ? inside[at] : "\n\r\t\b\f"[control];
    }
  }
  return bytes;
}

}  // namespace cagepress::output
