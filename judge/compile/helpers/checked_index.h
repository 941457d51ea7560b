// The library's assertions do not tell the index that failed. This has them print it first.
#include <bits/c++config.h>

// An assertion sees these only where its function has no such parameter or member of its own.
constexpr struct __judge_absent {
} __n{}, __pos{}, _M_string_length{};

extern "C" int __judge_print(int, const char*, ...) __asm__("dprintf");

template <class... _Any>
inline void __judge_index(const _Any&...) {}
inline void __judge_index(const std::size_t& __index, const __judge_absent&, const __judge_absent&) {
  __judge_print(2, "judge-index %ld 0\n", __index);
}
inline void __judge_index(const __judge_absent&, const std::size_t& __index, const std::size_t& __size) {
  __judge_print(2, "judge-index %ld %lu\n", __index, __size);
}

#if defined(__glibcxx_assert_impl) || defined(_GLIBCXX_ASSERT_FAIL)
#undef __glibcxx_assert
#define __glibcxx_assert(_Condition)                                                    \
  do {                                                                                  \
    if (!bool(_Condition)) {                                                            \
      ::__judge_index(__n, __pos, _M_string_length);                                    \
      std::__glibcxx_assert_fail(__FILE__, __LINE__, __PRETTY_FUNCTION__, #_Condition); \
    }                                                                                   \
  } while (false)
#endif
