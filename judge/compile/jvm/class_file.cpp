// The format is in chapter 4 of the Java Virtual Machine Specification.

#include "judge/compile/jvm/class_file.hpp"

#include <algorithm>
#include <map>

#include "judge/model/text.hpp"

namespace judge {
namespace {

class Reader {
 public:
  explicit Reader(std::string_view bytes) : rest_(bytes) {}

  ClassFile read() {
    take(8);  // magic and version
    read_constants();
    take(2);  // flags
    ClassFile found{.name = replace_all(texts_[class_names_[number(2)]], "/", ".")};
    take(2);              // superclass
    take(2 * number(2));  // interfaces
    for (size_t fields = number(2); fields > 0; --fields) read_member();
    for (size_t methods = number(2); methods > 0; --methods) found.main = std::max(found.main, read_member());
    return found;
  }

 private:
  std::string_view take(size_t size) {
    const std::string_view taken = rest_.substr(0, size);
    rest_.remove_prefix(taken.size());
    return taken;
  }

  size_t number(size_t size) {
    size_t value = 0;
    for (const unsigned char byte : take(size)) value = value << 8 | byte;
    return value;
  }

  void read_constants() {
    enum Tag {
      utf8 = 1,
      long_number = 5,
      double_number = 6,
      class_name = 7,
      string = 8,
      handle = 15,
      type = 16,
      module = 19,
      package = 20
    };
    const size_t count = number(2);
    for (size_t index = 1; index < count; ++index) {
      const size_t tag = number(1);
      if (tag == utf8) {
        texts_[index] = take(number(2));
      } else if (tag == class_name) {
        class_names_[index] = number(2);
      } else if (tag == long_number || tag == double_number) {
        take(8);
        ++index;
      } else if (tag == string || tag == type || tag == module || tag == package) {
        take(2);
      } else {
        take(tag == handle ? 3 : 4);
      }
    }
  }

  ClassFile::Main read_member() {
    constexpr size_t public_static = 0x9;
    const size_t flags = number(2);
    const std::string_view name = texts_[number(2)];
    const std::string_view type = texts_[number(2)];
    for (size_t attributes = number(2); attributes > 0; --attributes) {
      take(2);
      take(number(4));
    }
    const bool takes_arguments = type == "([Ljava/lang/String;)V";
    if (name != "main" || (!takes_arguments && type != "()V")) return ClassFile::Main::none;
    return takes_arguments && (flags & public_static) == public_static ? ClassFile::Main::classic
                                                                       : ClassFile::Main::other;
  }

  std::string_view rest_;
  std::map<size_t, std::string_view> texts_;
  std::map<size_t, size_t> class_names_;
};

}  // namespace

ClassFile read_class_file(std::string_view bytes) { return Reader(bytes).read(); }

}  // namespace judge
