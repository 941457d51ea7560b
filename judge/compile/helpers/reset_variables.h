// It comes after the source's opening, so it uses no name that a macro of the user's may have taken.
// __judge_reset<N>(variable) keeps the value that it is first called with, and puts that back on each later call
// if the Nth character of JUDGE_RESET is 1.
extern "C" char* __judge_getenv(const char*) __asm__("getenv");

template <class _Value>
auto __judge_copy(_Value& __to, const _Value& __from, char) -> decltype(void(__to = __from)) {
  __to = __from;
}
template <class _Value>
void __judge_copy(_Value&, const _Value&, ...) {}
template <class _Value, decltype(sizeof 0) _Size>
void __judge_copy(_Value (&__to)[_Size], const _Value (&__from)[_Size], char) {
  for (decltype(sizeof 0) __i = 0; __i < _Size; ++__i) __judge_copy(__to[__i], __from[__i], 'a');
}

template <decltype(sizeof 0) _Index, class _Value>
auto __judge_reset(_Value& __variable, char) -> decltype(void(new _Value())) {
  struct __kept {
    _Value __value;
  };
  static __kept* __first = nullptr;
  if (__judge_getenv("JUDGE_RESET")[_Index] != '1') return;
  if (__first != nullptr) return __judge_copy(__variable, __first->__value, 'a');
  __judge_copy((__first = new __kept())->__value, __variable, 'a');
}
template <decltype(sizeof 0) _Index, class _Value>
void __judge_reset(const _Value&, ...) {}
