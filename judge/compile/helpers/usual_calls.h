// A program that is linked and never run. What it takes from the C and C++ libraries makes up the lean library.

#define _GLIBCXX_ASSERTIONS
#include <bits/stdc++.h>
#include <cassert>
#include <debug/vector>
#include <sys/resource.h>
#include <sys/time.h>
#include <unistd.h>

template <class Real>
Real mathematics(Real x) {
  return std::sqrt(x) + std::cbrt(x) + std::pow(x, x) + std::exp(x) + std::exp2(x) + std::log(x) + std::log2(x) +
         std::log10(x) + std::sin(x) + std::cos(x) + std::tan(x) + std::asin(x) + std::acos(x) + std::atan(x) +
         std::atan2(x, x) + std::hypot(x, x) + std::fmod(x, x) + std::floor(x) + std::ceil(x) + std::round(x) +
         std::trunc(x) + std::lround(x) + std::llround(x) + std::fmin(x, x + 1) + std::fmax(x, x + 1) +
         std::nextafter(x, x + 1) + std::abs(std::complex<Real>(x) * std::complex<Real>(x) / std::complex<Real>(x));
}

void c_library(char* text, int size) {
  assert(size > 0);
  std::freopen(text, text, stdin);
  size += std::scanf("%d", &size) + std::sscanf(text, "%d", &size) + std::fscanf(stdin, "%d", &size);
  size += std::printf("%d", size) + std::snprintf(text, size, "%d", size) + std::puts(text) + std::putchar(size);
  size += std::getchar() + getchar_unlocked() + putchar_unlocked(size) + (std::fgets(text, size, stdin) == text);
  size += std::atoi(text) + std::atol(text) + std::atoll(text) + std::atof(text) + std::abs(size);
  size += std::isdigit(size) + std::isalpha(size) + std::toupper(size) + (std::strtok(text, text) == text);
  std::strcat(text, text);
  std::srand(std::time(nullptr) + std::clock() + std::rand() + drand48());
  std::qsort(text, size, size, nullptr);
  setrlimit(RLIMIT_STACK, nullptr);
  gettimeofday(reinterpret_cast<timeval*>(text), nullptr);
  usleep(size);
}

void cpp_library(std::string text) {
  std::ios::sync_with_stdio(false);
  std::getline(std::cin, text).ignore(2);
  std::istringstream(text + text) >> text;
  std::stringstream(text) >> text;
  __gnu_debug::vector<int> checked(text[0]);
  checked.insert(checked.begin(), *checked.begin());
  if (text.empty()) throw true;
  if (checked.empty()) throw "";
  std::fstream(text) << std::setw(2) << std::to_string(std::stod(text) + std::stoll(text));
  std::set<std::string>{text}.erase(text);
  std::unordered_set<std::string>{text}.rehash(2);
  std::list<std::string>{text}.reverse();
  std::function<void()>()();
  std::make_shared<int>(std::random_device()() + std::chrono::steady_clock::now().time_since_epoch().count());
  delete[] new std::string[text.size()];
  static const std::string once = text;
  throw std::runtime_error(once);
}

int main(int count, char** words) {
  c_library(words[0], count);
  cpp_library(words[0]);
  double sine = 0;
  double cosine = 0;
  sincos(count, &sine, &cosine);
  long double long_sine = 0;
  long double long_cosine = 0;
  sincosl(count, &long_sine, &long_cosine);
  __int128 wide = mathematics<float>(count) + mathematics<double>(count) + mathematics<long double>(count);
  const unsigned __int128 positive = wide;
  wide = wide / count + wide % count + positive / count + positive % count;
  return static_cast<double>(wide) + static_cast<long double>(wide) + __builtin_popcountll(wide);
}
