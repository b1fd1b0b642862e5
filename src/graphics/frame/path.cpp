#include <algorithm>

#include "graphics/frame/frame.hpp"

namespace cagepress::frame {

Path& Path::move(Point to) {
  verbs.push_back(Verb::move);
  points.push_back(to);
  return *this;
}

Path& Path::line(Point to) {
  verbs.push_back(Verb::line);
  points.push_back(to);
  return *this;
}

Path& Path::curve(Point first_control, Point second_control, Point to) {
  verbs.push_back(Verb::curve);
  points.insert(points.end(), {first_control, second_control, to});
  return *this;
}

Path& Path::close() {
  verbs.push_back(Verb::close);
  return *this;
}

Path& Path::segment(Point from, Point to) { return move(from).line(to); }

Path& Path::rectangle(Box box, Length corner_radius) {
  const auto [left, top, right, bottom] = box;
  if (corner_radius <= Length{})
    return move({left, top}).line({right, top}).line({right, bottom}).line({left, bottom}).close();

  const Length r = std::min({corner_radius, box.width() / 2, box.height() / 2});
  const Length k = r * (1 - 0.5523);  // Control points this far from a corner make the best quarter circle.
  move({left + r, top}).line({right - r, top}).curve({right - k, top}, {right, top + k}, {right, top + r});
  line({right, bottom - r}).curve({right, bottom - k}, {right - k, bottom}, {right - r, bottom});
  line({left + r, bottom}).curve({left + k, bottom}, {left, bottom - k}, {left, bottom - r});
  return line({left, top + r}).curve({left, top + k}, {left + k, top}, {left + r, top}).close();
}

Path& Path::circle(Point centre, Length radius) { return rectangle(box_at(centre, {}).inset(-radius), radius); }

Path& Path::polygon(const std::vector<Point>& corners) {
  if (corners.empty()) return *this;
  move(corners.front());
  for (std::size_t i = 1; i < corners.size(); ++i) line(corners[i]);
  return close();
}

}  // namespace cagepress::frame
