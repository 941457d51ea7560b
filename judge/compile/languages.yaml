# The language table; docs/languages.md describes the fields. Rows in JUDGE_HOME/languages.yaml add to it or
# replace its rows. The first row that lists a file's extension is used, unless --language names another.
cpp20:
  name: C++20
  extensions: [cpp, cc, cxx, c++, C]
  icpc: cpp
  gcc: c++
  compile: [g++, -O2, -std=gnu++20, -DONLINE_JUDGE, "{sources}", -static, -o, "{program}"]
  version: [--version]
  probe: "int main() {}"
  exception: ["terminate called after throwing an instance of", "what():"]
  out_of_memory: ["std::bad_alloc"]
cpp17:
  name: C++17
  extensions: [cpp, cc, cxx, c++, C]
  gcc: c++
  compile: [g++, -O2, -std=gnu++17, -DONLINE_JUDGE, "{sources}", -static, -o, "{program}"]
  version: [--version]
  probe: "int main() {}"
cpp23:
  name: C++23
  extensions: [cpp, cc, cxx, c++, C]
  gcc: c++
  compile: [g++, -O2, -std=gnu++23, -DONLINE_JUDGE, "{sources}", -static, -o, "{program}"]
  version: [--version]
  probe: "int main() {}"
c:
  name: C
  extensions: [c]
  gcc: c
  compile: [gcc, -O2, -std=gnu17, -DONLINE_JUDGE, "{sources}", -static, -lm, -o, "{program}"]
  version: [--version]
  probe: "int main() {}"
python3:
  name: Python 3
  extensions: [py, py3]
  # A solution called random.py would otherwise import itself.
  rename: main.py
  compile:
    - python3
    - -I
    - -S
    - -c
    # Python refuses to start a script that is not UTF-8 and declares no encoding, even for a comment, which
    # compile() overlooks. Such a script is given to Python itself, for its own complaint.
    - |
      import sys
      script = sys.argv[1]
      source = open(script, "rb").read()
      if source.decode(errors="replace").encode() != source:
          import os, re
          if not re.match(rb"\xef\xbb\xbf|(.*\n)?.*coding[:=]", source):
              os.execv(sys.executable, [sys.executable, "-I", script])
      for name in sys.argv[2:]:
          try:
              compile(open(name, "rb").read(), name, "exec")
          except Exception as error:
              sys.excepthook(type(error), error.with_traceback(None), None)
              sys.exit(1)
    - "{main}"
    - "{sources}"
  run: [python3, -s, -B, -X, utf8, "{main}"]
  version: [--version]
  probe: "pass"
  # Python 3.14 finds the end of its stack here, and otherwise refuses to recurse deeply.
  readable: [/proc/self/maps]
  # Without this, it would ask the system for the user's home folder.
  environment: [PYTHONUSERBASE=/nonexistent]
  exception: ["Traceback (most recent call last):"]
  out_of_memory: [MemoryError]
  explain: traceback
