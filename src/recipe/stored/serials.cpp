#include "recipe/stored/serials.hpp"

#include <iterator>

namespace cagepress::recipe {

std::map<std::string, int> serial_numbers(const Lock& lock) {
  std::map<std::string, int> numbers;
  if (lock.first_numbers.empty()) return numbers;
  for (const auto& [date, group] : issues_in(lock)) numbers[date];
  auto start = lock.first_numbers.begin();
  int next = start->second - static_cast<int>(std::distance(numbers.begin(), numbers.lower_bound(start->first)));
  for (auto& [date, number] : numbers) {
    for (; start != lock.first_numbers.end() && start->first <= date; ++start) next = start->second;
    number = next++;
  }
  return numbers;
}

}  // namespace cagepress::recipe
